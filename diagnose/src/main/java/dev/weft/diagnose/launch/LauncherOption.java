package dev.weft.diagnose.launch;

import java.util.List;

/**
 * An option of a launcher.
 *
 * @param variable the prefix of a {@link Meaning#PARAMETER}, or the name that an {@link
 *     Meaning#ALIAS} sets
 * @param names without their dashes
 */
public record LauncherOption(Meaning meaning, String variable, List<String> names) {
  /** What the words after an option say. */
  public enum Meaning {
    /** A name and a value, as after {@code --mca}. */
    PARAMETER,
    /** {@code NAME=value}, or a name to pass on; several may be joined by commas under srun. */
    EXPORT,
    /** {@code NAME value} or {@code NAME=value}. */
    VARIABLE,
    /** The value of one variable. */
    ALIAS,
    /** Like {@link #ALIAS}, for a variable that lists files of settings. */
    FILES,
    RANKS,
    NODES,
    RANKS_PER_NODE,
    HOSTS,
    HOSTFILE,
    /** How the launcher gets to its hosts, which any other job on them needs too. */
    ACCESS,
    /** Where the ranks' streams go. */
    STREAMS,
    /** A folder in which the program may lie. */
    FOLDER,
    /** A file that holds the rest of the line, one program to a row. */
    APPFILE,
    /** One word that weft has no use for. */
    OTHER
  }

  public LauncherOption {
    names = List.copyOf(names);
  }

  public static LauncherOption of(Meaning meaning, String names) {
    return setting(meaning, "", names);
  }

  /** The names are separated by spaces. */
  public static LauncherOption setting(Meaning meaning, String variable, String names) {
    return new LauncherOption(meaning, variable, List.of(names.split(" ")));
  }

  /** Whether it stands for a variable, though the launcher may not read that one the same way. */
  public boolean isAlias() {
    return meaning == Meaning.ALIAS || meaning == Meaning.FILES;
  }
}
