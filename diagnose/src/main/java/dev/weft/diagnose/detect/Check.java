package dev.weft.diagnose.detect;

import dev.weft.diagnose.facts.Facts;
import java.util.List;

/** Reasoning that is more than a condition. Its words stand in the rules that it raises. */
public interface Check {
  List<Detection> inspect(Facts facts);
}
