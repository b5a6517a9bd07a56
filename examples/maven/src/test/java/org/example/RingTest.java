package org.example;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.weft.junit.MpiTest;
import dev.weft.mpi.Communicator;

class RingTest {
  @MpiTest(ranks = {1, 3})
  void eachRankAddsItsNumber(Communicator world) {
    int last = world.rank() == 0 ? world.size() - 1 : world.rank();

    assertEquals(last * (last + 1) / 2, Ring.passToken(world));
  }
}
