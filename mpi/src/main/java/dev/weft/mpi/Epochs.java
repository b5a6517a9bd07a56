package dev.weft.mpi;

import static dev.weft.mpi.Arguments.refuse;

import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** The epochs that one rank has open on a window, and the standard's rules for them. */
final class Epochs {
  private final BitSet locked = new BitSet();
  private boolean allLocked;

  /** The targets of a start, until it is complete. */
  private @Nullable BitSet started;

  private boolean posted;

  /** Whether the last synchronization was a fence, and whether an access has followed it. */
  private boolean fenced;

  private boolean accessedSinceFence;

  void access(String call, int target) {
    if (fenced) {
      accessedSinceFence = true;
    } else if (!isLocked(target) && (started == null || !started.get(target))) {
      throw refuse(call, "no epoch is open on rank %d: call fence, lock or start first", target);
    }
  }

  void fence() {
    accessedSinceFence = false;
    requireNone("fence");
    fenced = true;
  }

  void lock(String call, int target) {
    leaveFence(call);
    require(call, !isLocked(target), "this rank has locked that target already");
    require(call, started == null, "an epoch opened by start is still open");
    locked.set(target);
  }

  void requireLock(int target) {
    require(
        "unlock",
        locked.get(target),
        "this rank has not locked that target with lock or lockShared");
  }

  void unlock(int target) {
    locked.clear(target);
  }

  void lockAll() {
    requireNoAccessEpoch("lockAll");
    allLocked = true;
  }

  void unlockAll() {
    require("unlockAll", allLocked, "this rank has not called lockAll");
    allLocked = false;
  }

  boolean isLocked(int target) {
    return allLocked || locked.get(target);
  }

  int[] locks() {
    return allLocked ? new int[] {WindowAccesses.ALL} : locked.stream().toArray();
  }

  boolean isPassive() {
    return allLocked || !locked.isEmpty();
  }

  void requirePassive(String call, int target) {
    require(
        call,
        target == WindowAccesses.ALL ? isPassive() : isLocked(target),
        "it needs a lock on its target");
  }

  void start(int[] targets) {
    requireNoAccessEpoch("start");
    started = new BitSet();
    Arrays.stream(targets).forEach(started::set);
  }

  void complete() {
    require("complete", started != null, "this rank has not called start");
    started = null;
  }

  void post() {
    require("post", !posted, "the epoch opened by the last post is still open");
    leaveFence("post");
    posted = true;
  }

  void requirePost(String call) {
    require(call, posted, "this rank has not called post");
  }

  void endExposure() {
    posted = false;
  }

  void requireNone(String call) {
    require(call, !posted, "an epoch opened by post is still open");
    requireNoAccessEpoch(call);
  }

  private void requireNoAccessEpoch(String call) {
    require(call, !isPassive(), "this rank holds a lock");
    require(call, started == null, "an epoch opened by start is still open");
    leaveFence(call);
  }

  private void leaveFence(String call) {
    require(call, !accessedSinceFence, "accesses since the last fence need another fence first");
    fenced = false;
  }

  private static void require(String call, boolean holds, String otherwise) {
    if (!holds) {
      throw refuse(call, "%s", otherwise);
    }
  }
}
