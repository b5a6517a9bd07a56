package dev.weft.mpijava;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The classes and methods that a class file refers to. It is read without {@code
 * java.lang.classfile}, whose many classes would delay the start of every rank.
 */
record ConstantPool(List<String> classes, List<Call> calls) {
  record Call(String owner, String name) {}

  // The tags of JVMS 4.4.
  private static final int UTF8 = 1;
  private static final int LONG = 5;
  private static final int DOUBLE = 6;
  private static final int CLASS = 7;
  private static final int STRING = 8;
  private static final int METHOD = 10;
  private static final int METHOD_HANDLE = 15;
  private static final int METHOD_TYPE = 16;
  private static final int MODULE = 19;
  private static final int PACKAGE = 20;

  private static final ConstantPool EMPTY = new ConstantPool(List.of(), List.of());

  /**
   * Empty for a class that is missing or damaged, which the JVM reports if the program needs it.
   */
  static ConstantPool of(String internalName, ClassLoader loader) {
    try (InputStream file = loader.getResourceAsStream(internalName + ".class")) {
      return file == null ? EMPTY : read(new DataInputStream(new BufferedInputStream(file)));
    } catch (IOException | IndexOutOfBoundsException _) {
      return EMPTY;
    }
  }

  private static ConstantPool read(DataInputStream in) throws IOException {
    in.skipNBytes(Long.BYTES);
    int size = in.readUnsignedShort();
    int[] tags = new int[size];
    int[] first = new int[size];
    int[] second = new int[size];
    String[] texts = new String[size];
    Arrays.fill(texts, "?");
    int next = 1;
    while (next < size) {
      int i = next++;
      tags[i] = in.readUnsignedByte();
      switch (tags[i]) {
        case UTF8 -> texts[i] = in.readUTF();
        case LONG, DOUBLE -> {
          in.skipNBytes(Long.BYTES);
          next++;
        }
        case CLASS, STRING, METHOD_TYPE, MODULE, PACKAGE -> first[i] = in.readUnsignedShort();
        case METHOD_HANDLE -> in.skipNBytes(3);
        default -> {
          first[i] = in.readUnsignedShort();
          second[i] = in.readUnsignedShort();
        }
      }
    }
    ConstantPool pool = new ConstantPool(new ArrayList<>(), new ArrayList<>());
    for (int i = 1; i < size; i++) {
      if (tags[i] == CLASS) {
        pool.classes.add(texts[first[i]]);
      } else if (tags[i] == METHOD) {
        pool.calls.add(new Call(texts[first[first[i]]], texts[first[second[i]]]));
      }
    }
    return pool;
  }
}
