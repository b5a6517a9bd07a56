package dev.weft.diagnose.ending;

import static dev.weft.diagnose.ending.Application.named;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * The applications that weft knows. Every normal run must print the closing line, or healthy jobs
 * would seem to break off. Where the logo is also printed by tools or by {@code --version}, the
 * banner is a later line.
 */
public final class Applications {
  static final List<Application> ALL =
      List.of(
          named("LAMMPS", "LAMMPS \\(\\d{1,2} \\w{3,9} \\d{4}", "Total wall time: \\d")
              .orLastWord("quit")
              .failing("ERROR(?: on proc \\d+)?: .{1,300}\\.(?:cpp|h):\\d+\\)"),
          named(
                  "GROMACS",
                  ":-\\) GROMACS - (?:gmx\\S* )?mdrun",
                  "Finished mdrun on|GROMACS reminds you|\\(ns/day\\) \\(hour/ns\\)|gcq#\\d")
              .failing(
                  "(?:Error|Inconsistency) in user input:|File input/output error:|Feature not implemented:"
                      + "|tips for troubleshooting, please check"),
          named(
              "ungrib",
              "Starting program ungrib\\.exe",
              "Successful completion of (?:program )?ungrib"),
          named("NAMD", "Info: NAMD \\S+ (?:\\S+ )?for ", "WallClock: [\\d.]+ CPUTime:"),
          named("Amber", "Amber \\d+ (?:PMEMD|SANDER)", "Total wall time: \\d|Run done at")
              .failing("Error on OPEN:|\\*\\*\\* input error"),
          named("VASP", "executed on \\S+ date \\d{4}", "General timing and accounting inf")
              .failing(
                  "I REFUSE TO CONTINUE|VERY BAD NEWS|ZBRENT: fatal|Error EDDDAV|ZPOTRF failed"),
          named("Quantum ESPRESSO", "Program \\S+ v\\.\\S+ .{0,40}starts on", "JOB DONE\\.")
              .failing("Error in routine \\S+ \\("),
          named("CP2K", "PROGRAM STARTED AT", "PROGRAM ENDED AT"),
          named(
                  "ABINIT",
                  "\\.Version \\S+ of ABINIT",
                  "\\.Delivered \\d+ WARNINGs|Overall time at end")
              .failing("--- !(?:ERROR|BUG)"),
          named("SIESTA", ">> Start of run:", ">> End of run:")
              .failing("Stopping Program from Node"),
          named(
              "CASTEP", "Welcome to .{0,40}CASTEP", "Total time = [\\d.]+ s\\b|Peak Memory Use ="),
          named("FHI-aims", "Invoking FHI-aims", "Have a nice day\\. -{20}")
              .failing("call to aims_stop"),
          named("GPAW", "\\|__ \\| _\\|___\\|_____\\|", "Timing: incl\\. excl\\."),
          named("NWChem", "Northwest Computational Chemistry Package", "Total times cpu:")
              .failing("For more information see the NWChem manual"),
          named("ORCA", "\\* O R C A \\*", "ORCA TERMINATED NORMALLY")
              .failing("ORCA finished by error termination|aborting the run"),
          named(
                  "Gaussian",
                  "Entering Gaussian System, Link 0|Entering Link 1 =|Proceeding to internal job step",
                  "Normal termination of Gaussian")
              .failing("Error termination (?:via|request)"),
          named("GAMESS", "EXECUTION OF GAMESS BEGUN", "GAMESS TERMINATED NORMALLY")
              .failing("TERMINATED -ABNORMALLY-"),
          named(
                  "OpenFOAM",
                  "Exec : .{1,300}\\s+Date : ",
                  "Finalising parallel run|ClockTime = [\\d.]+ s End\\b")
              .orLastWord("End")
              .failing(
                  "FOAM (?:exiting|aborting|parallel run (?:exiting|aborting))|Foam::sig\\w+::sigHandler"),
          named("SU2", "SU2 Lead Developers|SU2 Project Website", "Exit Success \\(SU2")
              .failing("-- Error Exit --"),
          named(
                  "Nek5000",
                  "\\(c\\) 2008-\\d{4} UCHICAGO ARGONNE|Number of processors\\s*: \\d+ REAL wdsize",
                  "run successful: dying")
              .failing("an error occured: dying|Emergency exit:"),
          named(
                  "FDS",
                  "Starting FDS \\.\\.\\.|Fire Dynamics Simulator (?:Current Date|Revision)",
                  "STOP: FDS (?:completed successfully|stopped by user|was stopped by KILL|performed a)|STOP: Set-up only")
              .failing("- FDS stopped|FDS was improperly set-up"),
          named("WRF", "Quilting with \\d+ groups of|Ntasks in X", "SUCCESS COMPLETE \\w+"),
          named(
                  "CESM",
                  "CSM EXECUTION BEGINS HERE|MODEL EXECUTION BEGINS HERE",
                  "EXECUTION HAS FINISHED|\\bSUCCESSFUL TERMINATION OF")
              .failing("ENDRUN:|\\(shr_sys_abort\\) ERROR|RUN FAIL:|Model did not complete"),
          named("AMReX", "AMReX \\(\\S+\\) initialized", "AMReX \\(\\S+\\) finalized")
              .failing("Erroneous arithmetic operation|See Backtrace\\.\\d"),
          named("HPL", "HPLinpack \\S+ -- High-Performance", "End of Tests\\.")
              .failing("\\.\\.\\.\\.\\.\\. FAILED|HPL ERROR from process"),
          named("HPCC", "This is the DARPA/DOE HPC Challenge", "End of HPC Challenge tests"),
          named(
                  "NPB",
                  "NAS Parallel Benchmarks .{0,60}Benchmark",
                  "[A-Z]{2}(?:-MZ)? Benchmark Completed")
              .failing("Verification = UNSUCCESSFUL"),
          named(
              "IMB",
              "Intel\\s*\\(R\\) MPI Benchmarks? \\S+(?: Update \\d+)?,? (?!MT part).{0,30}part",
              "All processes entering MPI_Finalize"),
          named(
              "IOR",
              "MPI Coordinated Test of Parallel I/O",
              "Summary of all tests|Max (?:Write|Read): "),
          named(
              "OpenMC",
              "=> K EIGENVALUE SIMULATION <=|=> FIXED SOURCE TRANSPORT SIMULATION <=",
              "=> TIMING STATISTICS <=|Leakage Fraction = \\d"),
          named("CPMD", "PROGRAM CPMD STARTED AT", "PROGRAM CPMD ENDED AT"),
          named(
              "Molpro",
              "\\*\\*\\* PROGRAM SYSTEM MOLPRO",
              "Molpro calculation terminated|Variable memory released"),
          named("Q-Chem", "Welcome to Q-Chem", "Thank you very much for using Q-Chem"),
          named("Psi4", "==> Input File <== -{70}", "exiting successfully\\. Buy a developer"),
          named(
              "OpenMolcas",
              "This run of MOLCAS is using the pymolcas driver",
              "Timing: Wall=[\\d.]+ User="),
          named(
                  "TURBOMOLE",
                  "\\b(?:dscf|ridft|grad|rdgrad|escf|egrad|ricc2)\\s?\\(\\S+\\) : TURBOMOLE",
                  ": all done \\*\\*\\*\\*")
              .failing("(?:dscf|ridft|grad|escf|force|ricc2) ended abnormally"),
          named(
              "Octopus",
              "Calculation started on \\d{4}/\\d\\d/\\d\\d at \\d",
              "Calculation ended on \\d{4}/\\d\\d/\\d\\d at \\d"),
          named("OpenMX", "Welcome to OpenMX", "The calculation was normally finished"),
          named(
              "QMCPACK",
              "Copyright 2003-\\d{0,4} QMCPACK developers",
              "QMCPACK execution completed successfully|Total Execution time = \\S+ secs"),
          named(
              "ONETEP",
              "Linear-Scaling Ab Initio Total Energy Program",
              "Job completed: \\d\\d-\\d\\d-\\d{4} \\d\\d:\\d\\d \\([+-]\\d{4}\\)"),
          named(
              "JDFTx",
              "JDFTx \\d.{0,60} Start date and time:",
              "\\(Duration: \\d+-[\\d:.]+\\) Done!"),
          named(
              "ABACUS",
              "Atomic-orbital Based Ab-initio|WELCOME TO ABACUS",
              "FINISH Time : .{20,26} TOTAL Time :|Finish Time : .{20,26} Total Time : \\d+ h \\d+ mins"),
          named("Elk", "Elk code version \\S+ started", "Elk code stopped"),
          named("xtb", "\\* started run on \\d{4}/", "\\* finished run on \\d{4}/"),
          named(
              "CHARMM",
              "Chemistry at HARvard Macromolecular Mechanics",
              "\\bNORMAL TERMINATION BY (?:NORMAL STOP|END OF FILE)"),
          named(
                  "MITgcm",
                  "// execution environment starting up",
                  "PROGRAM MAIN: Execution ended Normally")
              .failing("ABNORMAL END: "),
          named(
                  "ROMS",
                  "Model Input Parameters: ROMS",
                  "ROMS: DONE\\.\\.\\.|ROMS/TOMS: DONE\\.\\.\\.")
              .failing("Abnormal termination: BLOWUP"),
          named(
              "MPAS",
              "Beginning MPAS-(?:init_)?atmosphere Output Log File for task 0 of",
              "Finished running the (?:init_)?atmosphere core"),
          named(
              "UFS",
              "PROGRAM ufs(?:-weather-model)? HAS BEGUN\\. COMPILED",
              "PROGRAM ufs(?:-weather-model)? HAS ENDED\\."),
          named("GEOS-Chem", "S T A R T I N G G E O S - C H E M", "E N D O F G E O S -- C H E M"),
          named(
              "Athena++",
              "Setup complete, entering main loop\\.\\.\\.",
              "Terminating on (?:time|cycle|wall-time) limit"),
          named(
              "SWIFT",
              "main: Running on \\d+ gas particles",
              "main: done\\. Bye\\.|Time integration ready to start\\. End of dry-run"),
          named("Enzo", "INITIALIZATION TIME = \\d\\.\\d{8}e", "Successful run, exiting\\."),
          named("Elmer", "ELMER SOLVER \\(v \\S+\\) STARTED AT", "ELMER SOLVER FINISHED AT"),
          named(
              "code_saturne", "={60} MAIN CALCULATION ={16}\\s", "END OF CALCULATION ={18} ={60}"),
          named(
              "SPECFEM3D",
              "Specfem 3-D Solver",
              "Time-Loop Complete\\. Timing info|Time loop finished\\. Timing info"),
          named("SeisSol", "Welcome to SeisSol", "SeisSol done\\. Goodbye"),
          named(
              "PIConGPU",
              "initialization time: [\\dhminsec ]{1,40}msec = \\d",
              "calculation simulation time: "),
          named("Smilei", "Time-Loop started: number of time-steps", "End time loop, time dual ="),
          named("EPOCH", "Equilibrium set up OK, running code", "Final runtime of core ="),
          named("Nalu", "Simulation Shall Commence", "Simulation Shall Complete"),
          named("RAxML-NG", "RAxML-NG was called at", "Analysis started: .{1,30} / finished: "),
          named(
              "MrBayes",
              "Chain results \\(.{0,50}generations requested\\)",
              "Analysis used [\\d.]+ seconds of CPU time"),
          named("LULESH", "per domain until completion", "Grind time \\(us/z/c\\)"),
          named("miniFE", "creating/filling mesh\\.\\.\\.", "Final Resid Norm: "),
          named(
              "mdtest",
              "mdtest-\\S+ was launched with",
              "-- finished at \\d\\d/\\d\\d/\\d{4} [\\d:]{8} --"),
          named("nccl-tests", "# nThread \\d+ nGpus \\d+ minBytes", "# Avg bus bandwidth")
              .failing("Test (?:NCCL|CUDA) failure|Out of bounds values : \\d+ FAILED"),
          named("STREAM", "STREAM version \\$Revision", "Triad: \\d+\\.\\d")
              .failing("Failed Validation on array"),
          named("Chroma", "CHROMA: Attempt to read gauge field", "CHROMA: ran successfully"));

  private Applications() {}

  public static Stream<String> fatalErrors() {
    return ALL.stream().map(Application::fatal).filter(Objects::nonNull);
  }
}
