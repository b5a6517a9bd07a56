package dev.weft.mpi.programs;

import dev.weft.mpi.Datatype;
import dev.weft.mpi.MpiBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * A random datatype of ints, and beside it what the standard says it means, worked out one element
 * at a time.
 *
 * @param places of each element, in ints and in order; none twice, and all within the extent
 * @param extent in ints
 */
@SuppressWarnings("ArrayRecordComponent") // patterns are never compared
record Pattern(Datatype type, int[] places, int extent) {
  static Pattern random(Random random, int depth) {
    if (depth == 0) {
      return new Pattern(Datatype.INT, new int[] {0}, 1);
    }
    Pattern inner = random(random, depth - 1);
    int count = 1 + random.nextInt(3);
    int length = 1 + random.nextInt(2);
    int stride = length + random.nextInt(3);
    List<Integer> slots = new ArrayList<>(IntStream.range(0, count + 2).boxed().toList());
    Collections.shuffle(slots, random);
    int[] starts = slots.stream().limit(count).mapToInt(slot -> slot * stride).toArray();
    int[] even = Storage.ints(count, i -> i * stride);
    int items = (count + 2) * stride;
    return switch (random.nextInt(5)) {
      case 0 -> inner.blocks(Datatype.contiguous(count, inner.type), new int[] {0}, count, count);
      case 1 ->
          inner.blocks(
              Datatype.vector(count, length, stride, inner.type),
              even,
              length,
              (count - 1) * stride + length);
      case 2 ->
          inner.bounded(Datatype.indexedBlock(length, starts, inner.type), starts, length, items);
      case 3 -> {
        long[] bytes =
            Arrays.stream(starts).mapToLong(start -> 4L * start * inner.extent).toArray();
        Datatype[] types = Collections.nCopies(count, inner.type).toArray(Datatype[]::new);
        yield inner.bounded(
            Datatype.struct(Storage.ints(count, _ -> length), bytes, types), starts, length, items);
      }
      default -> {
        int column = stride - length;
        Datatype box =
            Datatype.subarray(
                new int[] {count + 2, stride},
                new int[] {count, length},
                new int[] {1, column},
                inner.type);
        yield inner.blocks(
            box, Storage.ints(count, row -> (row + 1) * stride + column), length, items);
      }
    };
  }

  private Pattern bounded(Datatype outer, int[] starts, int length, int items) {
    return blocks(Datatype.resized(outer, 0, 4L * items * extent), starts, length, items);
  }

  private Pattern blocks(Datatype outer, int[] starts, int length, int items) {
    int[] all =
        Arrays.stream(starts)
            .flatMap(start -> IntStream.range(start, start + length))
            .flatMap(item -> Arrays.stream(places).map(place -> item * extent + place))
            .toArray();
    return new Pattern(outer, all, items * extent);
  }

  /** The ints that so many items take. */
  int span(int items) {
    return items * extent;
  }

  /** Where element number {@code index} of the data lies. */
  int place(int index) {
    return index / places.length * extent + places[index % places.length];
  }

  /** So many items over memory that counts up from {@code first}. */
  MpiBuffer over(Storage storage, int items, int first) {
    return storage.of(span(items), i -> first + i).as(type, 0, items);
  }
}
