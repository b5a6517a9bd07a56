package dev.weft.diagnose.secret;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** What tells a secret from a setting: its name, or else the look of its value. */
public final class SecretHeuristics {
  /** These count inside a word too, as in {@code PGPASSWORD}. */
  private static final Pattern STEMS =
      Pattern.compile(
          "secret|passw|passphrase|credential|precondition|token(?!s|i[sz])"
              + "|(?:api|access|private|auth|license)key");

  private static final Set<String> WORDS =
      Set.of(
          "key",
          "pwd",
          "pw",
          "pat",
          "auth",
          "authorization",
          "cred",
          "creds",
          "cookie",
          "jwt",
          "bearer",
          "dsn",
          "webhook",
          "signature",
          "license",
          "licence");

  /** A name that ends so is about a secret, as {@code SSH_AUTH_SOCK}, and does not hold one. */
  private static final Set<String> ABOUT =
      Set.of(
          "file", "path", "dir", "sock", "host", "name", "type", "method", "mode", "size", "len",
          "length", "count", "limit", "timeout", "cache", "user", "bits", "server", "port",
          "version", "home");

  private static final Pattern BETWEEN_WORDS = Pattern.compile("[^A-Za-z]+|(?<=[a-z])(?=[A-Z])");

  /** A switch, a small count, or a reference to a value that stands elsewhere. */
  private static final Pattern NO_SECRET =
      Pattern.compile(
          "(?s)(?i:|\\d{1,3}|[yn]|yes|no|on|off|true|false|auto|none|default|(?:en|dis)abled?)"
              + "|\\$(?:[A-Z_]+|\\{\\w+(?::\\?)?}|\\(.*)");

  /** Variables of MPIs, their libraries and the runtimes, whose values may look like anything. */
  private static final Pattern SETTING =
      Pattern.compile(
          "(?:OMPI|OPAL|PRTE|PMIX|I_MPI|MPI|MPIR|MPICH|HYDRA|MV2|MVP|UC[XC]|FI|PSM[23]|HCOLL|SHARP"
              + "|MLX5|[NR]CCL|NVSHMEM|CUDA|HIP|ROCR|HSA|ZE|G?OMP|KMP|MKL|OPENBLAS|HWLOC|SLURM|LD"
              + "|MALLOC|GLIBC|JAVA|JDK|WEFT)_\\w+|\\w*(?:PATH|FLAGS)");

  private static final Pattern PATH = Pattern.compile("(?:~|\\.{1,2}|\\$\\w+)?/[^\\s+=]*");
  private static final Pattern BETWEEN_PARTS = Pattern.compile("[\\s_,.:;/=+-]+");

  /** Something short, a number with its unit, or a word as people write it. */
  private static final Pattern ORDINARY =
      Pattern.compile(
          ".{0,6}|\\d{1,11}[A-Za-z]{0,3}|\\d{1,5}(?:x\\d{1,5}){1,3}|[^A-Z\\d]{1,14}|[^a-z\\d]{1,14}"
              + "|(?:[A-Z][a-z]{2,11}){1,2}");

  private static final Pattern NUMBERED_WORD = Pattern.compile("[A-Za-z]{3,12}\\d{1,4}[a-z]?");

  private SecretHeuristics() {}

  /** Whether the name of a variable, an option or a field says that it holds a secret. */
  public static boolean isSecretName(String name) {
    List<String> words =
        BETWEEN_WORDS.splitAsStream(name).map(word -> word.toLowerCase(Locale.ROOT)).toList();
    if (words.isEmpty() || ABOUT.contains(words.getLast()) || name.equals("PWD")) {
      return false;
    }
    // Elsewhere it is a verb, as in plm_rsh_pass_libpath.
    return words.getLast().equals("pass")
        || words.stream().anyMatch(word -> WORDS.contains(word) || STEMS.matcher(word).find());
  }

  static boolean isSecret(String name, String value) {
    return isSecretName(name) && !NO_SECRET.matcher(value).matches();
  }

  /** For a variable given to a job, where a name that weft does not know is no proof either way. */
  static boolean couldBeSecret(String name, String value) {
    return isSecret(name, value) || (!SETTING.matcher(name).matches() && looksRandom(value));
  }

  /** What a user compares is more likely a setting, such as {@code float32} or {@code Case12b}. */
  static boolean couldBeSecretInAnArm(String name, String value) {
    return isSecret(name, value)
        || (couldBeSecret(name, value)
            && BETWEEN_PARTS
                .splitAsStream(value)
                .anyMatch(part -> looksRandom(part) && !NUMBERED_WORD.matcher(part).matches()));
  }

  static boolean looksRandom(String value) {
    return !PATH.matcher(value).matches()
        && !NO_SECRET.matcher(value).matches()
        && !BETWEEN_PARTS.splitAsStream(value).allMatch(ORDINARY.asMatchPredicate());
  }

  /** Open MPI's parameters whose value is a list of other variables: {@code A=1;B}. */
  static boolean listsVariables(String name) {
    return name.endsWith("mca_base_env_list") || name.endsWith("mca_base_env_list_internal");
  }
}
