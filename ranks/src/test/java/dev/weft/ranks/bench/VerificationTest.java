package dev.weft.ranks.bench;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.ranks.bench.StreamLoops.Loop;
import dev.weft.ranks.bench.StreamLoops.Vectors;
import java.lang.foreign.MemorySegment;
import org.junit.jupiter.api.Test;

class VerificationTest {
  @Test
  void aPayloadShowsAnyWrongByteAndAnotherSender() {
    MemorySegment message = MemorySegment.ofArray(new byte[21]);
    PayloadPattern.write(message, 3);
    assertThat(PayloadPattern.isFrom(message, 3)).isTrue();
    assertThat(PayloadPattern.isFrom(message, 4)).isFalse();
    for (int at = 0; at < message.byteSize(); at++) {
      PayloadPattern.write(message, 3);
      message.set(JAVA_BYTE, at, (byte) 0);
      assertThat(PayloadPattern.isFrom(message, 3)).as("byte %d", at).isFalse();
    }
  }

  @Test
  void theStreamArraysShowAMissingPassAndOneWrongElement() {
    Vectors vectors = new Vectors(1000);
    for (int pass = 0; pass < 10; pass++) {
      for (Loop loop : Loop.values()) {
        vectors.run(loop);
      }
    }
    assertThat(vectors.isValidAfter(10)).isTrue();
    assertThat(vectors.isValidAfter(11)).isFalse();
    vectors.b[777] *= 1.000001;
    assertThat(vectors.isValidAfter(10)).isFalse();
  }
}
