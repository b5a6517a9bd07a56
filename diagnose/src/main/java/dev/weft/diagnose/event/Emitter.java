package dev.weft.diagnose.event;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.weft.diagnose.log.SourceHost;
import java.util.Arrays;
import java.util.Locale;
import java.util.regex.Pattern;

/** Who wrote a message, by its prefix or its function names. The first that fits counts. */
public enum Emitter {
  /** A command of the job's script that tidies up, sets the environment or builds. */
  UTILITY(
      "A command of the job script",
      "^\\s*(?:/\\S*/)?(?:rm|rmdir|mkdir|cp|mv|ln|ls|cat|grep|sed|awk|gawk|tail|head|touch|chmod|find"
          + "|tar|gzip|rsync|diff|du|wc|sort|cut|tput|stty|kill|which|expr|tee|date|id|ldd|manpath): "
          + "|^fatal: not a git|^\\(standard_in\\)|^Lmod|^(?:ModuleCmd|ERROR: Unable to locate a module)"
          + "|^\\S+\\(\\d+\\):(?:ERROR|WARN):\\d+:|^\\S*(?:profile|bashrc)\\S*: "
          + "|: (?:module|ml|conda|source|ulimit|kill|export|unset|\\[):"),
  SHELL("The shell", "^\\S+: (?:line |Zeile )?\\d+: |^-?(?:/\\S*/)?(?:ba|z|k|t?c|da)?sh: "),
  SCHEDULER(
      "The scheduler",
      "\\b(?:srun|sbatch|salloc): |slurmstepd|=>> PBS|^PBS: |\\bpbs_mom|\\bqsub: |\\bjob\\.exception"
          + "|^flux-\\w+|flux-shell|^aprun: |^jsrun|\\blsb_launch"),
  NCCL(
      "NCCL",
      "\\b[NR]CCL (?:WARN|INFO|[Ee]rror|failure)|\\bnccl[A-Z]\\w+Error|NCCL operation|^\\S+\\.(?:h|cc|cu):\\d+ WARN |\\bnccl[A-Z]\\w+\\(.{0,80}failed"),
  UCC(
      "UCC",
      "\\b(?:UCC|[TC]L_[A-Z0-9]+) +(?:WARN|ERROR)|\\bcoll_ucc|\\[LOG_CAT_|\\bhcoll|HCOLL|\\bSHArP"),
  UCX(
      "UCX",
      "\\bUCX +(?:WARN|ERROR|FATAL|INFO|DIAG)|\\bib_\\w+\\.c:\\d|^\\[\\S+:\\d+ *:\\d+:\\d+\\] "),
  PSM(
      "PSM",
      "PSM[23_ ]|libpsm|\\bpsm[23i]_|hfi_userinit|hfp_gen1|\\bipath_|^\\S+:rank\\d+[.:]|^[a-z][\\w-]*\\.\\d{3,7}(?=[A-Za-z])"),
  LIBFABRIC(
      "libfabric",
      "libfabric:\\d|\\bfi_(?!info)[a-z_]+[(:]|\\bmtl_ofi|^Libfabric|\\bcxil?_|\\bFI_[A-Z_]+=\\w+ was"),
  VERBS(
      "The RDMA driver", "^\\s*(?:libibverbs|librdmacm|mlx[45]|ibwarn|efa|bnxt_re): |\\bibv_\\w+"),
  PMIX(
      "PMI",
      "\\bPMIX (?:ERROR|WARN)|\\bPMIx?2?_[A-Z][a-z]\\w+ (?:returned|failed)|\\[(?:PE_\\d+|unset)\\]:|\\b_pmi_"),
  LAUNCHER(
      "The launcher",
      "\\[(?:mpiexec|proxy|bstrap)[:@]|ORTE_ERROR_LOG|\\bPR?RTE ERROR|^\\s*(?:mpirun|mpiexec|prterun|orted"
          + "|prted|ssh)\\S{0,12}: |\\bHYD\\w+ \\(|^mpiexec_\\S+|^launch failed on|\\bsmpd\\b"),
  LOADER(
      "The loader",
      "error while loading shared|symbol lookup error|undefined symbol|cannot open shared object"
          + "|\\(required by |\\bld\\.so|^dyld|\\bdlopen"),
  MPI(
      "The MPI library",
      "Fatal error in (?:P?MPI|internal)_|error stack:|MPICH (?:ERROR|WARN)|^\\W*MPT\\b|\\bMPT ERROR"
          + "|\\b(?:btl|pml|mtl|osc|coll|mca|opal|ompi)_\\w+\\.[ch]:\\d|The Open MPI|:mpi_rank_\\d|\\bPAMI\\b|OPAL ERROR|\\*\\*\\* +(?:An error occurred|The MPI_|MPI_ERR)|Assertion failed in file"
          + "|^\\s*MPI startup\\(\\)|^\\s*Abort\\(\\d+\\)|^\\s*\\[cli_\\d|^\\s*P?MPI[A-Z]*_\\w+\\(\\d+\\)|^\\s*\\w+\\(\\d+\\)\\.{3,}:"),
  APPLICATION("The application", "");

  private final String title;
  private final Pattern mark;

  Emitter(String title, String mark) {
    this.title = title;
    this.mark = Pattern.compile(mark);
  }

  public static Emitter of(String message) {
    String line = message.strip().lines().findFirst().orElse("");
    Emitter marked =
        Arrays.stream(values())
            .filter(one -> one.mark.matcher(line).find())
            .findFirst()
            .orElseThrow();
    return marked == APPLICATION && SourceHost.inPrefix(line) != null ? MPI : marked;
  }

  /** As the subject of a sentence. */
  public String title() {
    return title;
  }

  /** Whether it is the program or its script, and none of the software beneath them. */
  public boolean isUsers() {
    return this == UTILITY || this == SHELL || this == APPLICATION;
  }

  /** Whether it carries messages, so that a job may survive its failure on a slower path. */
  public boolean isTransport() {
    return compareTo(NCCL) >= 0 && compareTo(VERBS) <= 0;
  }

  @JsonValue
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
