package dev.weft.diagnose.settings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.RankCount;
import dev.weft.diagnose.facts.Setting;
import dev.weft.diagnose.log.Line;
import dev.weft.diagnose.report.Route;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In each table, ¶ stands for a line break. */
final class JobReaderTest {
  private static Facts read(String text) {
    return Facts.of(new JobReader().read(Line.of("job", text.replace(" ¶ ", "\n"))));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          We're using OpenMPI 4.1.1 on RHEL 8 ¶ it works with Mvapich2   | Open MPI 4.1.1
          mpirun (Open MPI) 5.0.3                                        | Open MPI 5.0.3
          module load gcc/12 OpenMPI/4.1.5-GCC-12.3.0                    | Open MPI 4.1.5
          /usr/mpi/gcc/openmpi-4.1.5rc2/bin/mpiexec                      | Open MPI 4.1.5
          By default, for Open MPI 4.0 and later, ports are not used     | Open MPI null
          The openib BTL was removed in Open MPI v5.0.0                  | Open MPI null
          /usr/lib/x86_64-linux-gnu/openmpi/lib/openmpi3/mca_pml_ob1.so  | Open MPI null
          ~# module load openmpi/4.1.1 ¶ module load impi/2021.9.0~      | Intel MPI 2021.9.0
          MPI startup(): Intel(R) MPI Library, Version 2019 Update 6  Build 20191024 | Intel MPI 2019.6
          Intel(R) MPI Library for Linux* OS, Version 2021.17 Build 2025 | Intel MPI 2021.17
          /opt/intel/oneapi/mpi/2021.10.0/bin/mpirun                     | Intel MPI 2021.10.0
          export I_MPI_DEBUG=5                                           | Intel MPI null
          MPICH Version:      4.2.1                                      | MPICH 4.2.1
          module load cray-mpich/8.1.28                                  | Cray MPICH 8.1.28
          MPI VERSION    : CRAY MPICH version 8.1.25.17 (ANL base 3.4a2) | Cray MPICH 8.1.25.17
          /opt/mvapich2-2.3.7/bin/mpiexec                                | MVAPICH 2.3.7
          a simple program                                               | none
          """)
  void namesTheMpi(String text, String expected) {
    assertThat(read(text).mpi().map(mpi -> mpi.name() + " " + mpi.version()).orElse("none"))
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          mpirun -np 1 ./a                                               | 1 | 1
          mpirun -np 4 ./a                                               | 0 | 4
          mpirun -np 1 ./a ¶ mpirun -np 4 ./a                            | 0 | 4
          mpirun -np 1 ./a : -np 1 ./b                                   | 0 | 2
          mpirun -np 4 ./a -n 1 -H a,b                                   | 0 | 4
          [me@login run]$ mpirun -np 4 -H a,b,a ./a                        | 2 | 4
          mpirun -np 4 -H a:4,b:4 ./a                                    | 1 | 4
          mpirun -np 2 -H a:4,b:4 --map-by node ./a                      | 2 | 2
          mpirun -np 8 --hostfile h --map-by ppr:2:node ./a              | 4 | 8
          mpirun -n 8 -ppn 2 ./a                                         | 0 | 8
          mpirun -N 2 -np 2 ./a                                          | 0 | 2
          + srun -N2 -n 64 --mpi=pmix ./a                                | 2 | 64
          srun --nodelist=n[01-03,07] ./a                                | 4 | 0
          salloc -N 3 ¶ mpirun -np 6 ./a                                 | 3 | 6
          ~#SBATCH --nodes=16 ¶ mpirun -np $SLURM_NTASKS ./a~            | 16 | 0
          ~#SBATCH -N 2 ¶ mpirun -np 1 ./a~                              | 1 | 1
          ~#SBATCH -N 1-4~                                               | 0 | 0
          ~##SBATCH -N 2~                                                | 0 | 0
          ~#SBATCH -n 64 ¶ #SBATCH --ntasks-per-node=32~                 | 2 | 64
          ~#PBS -l select=2:ncpus=8:mpiprocs=8+1:mpiprocs=2~             | 3 | 18
          ~#PBS -l walltime=1:00,nodes=4:ppn=2~                          | 4 | 8
          ~#BSUB -n 32 ¶ #BSUB -R "span[ptile=16]"~                      | 2 | 32
          SLURM_JOB_NUM_NODES = 1 ¶ SLURM_NTASKS=8                       | 1 | 8
          NP=2 ¶ mpirun -np $NP ./a                                      | 0 | 2
          mpirun noticed that process rank 1 exited                      | 0 | 0
          """)
  void countsOnlyWhatIsShown(String text, int nodes, int ranks) {
    Facts facts = read(text);
    assertThat(facts.nodes().orElse(0)).isEqualTo(nodes);
    assertThat(facts.find(RankCount.class).map(RankCount::ranks).orElse(0)).isEqualTo(ranks);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          me@n1:/w$ mpirun -mca btl '^openib' -x UCX_TLS=rc,sm ./a -x B_C=1 | OMPI_MCA_btl=^openib UCX_TLS=rc,sm
          mpirun -l \\ ¶   -genv I_MPI_DEBUG=2 \\ ¶   -genv FI_PROVIDER tcp ./a | FI_PROVIDER=tcp I_MPI_DEBUG=2
          I don't know why mpirun —mca pml “ucx” ./a fails             | OMPI_MCA_pml=ucx
          UCX_TLS=tcp mpirun ./a                                       | UCX_TLS=tcp
          srun --export=ALL,UCX_TLS=rc,sm,FI_A=1 --mpi=pmi2 ./a        | FI_A=1 SLURM_MPI_TYPE=pmi2 UCX_TLS=rc,sm
          setenv FI_PROVIDER verbs; export UCX_TLS="rc" # fast         | FI_PROVIDER=verbs UCX_TLS=rc
          declare -x FI_PROVIDER="tcp;ofi_rxm"                         | FI_PROVIDER=tcp;ofi_rxm
          FI_PROVIDER=tcp;ofi_rxm                                      | FI_PROVIDER=tcp;ofi_rxm
          export UCX_TLS=rc FI_A=1 ¶ unset UCX_TLS                     | FI_A=1
          ~#!/bin/sh ¶ # mpirun --mca pml ucx ./a ¶ #export FI_A=1~    | ~~
          ~#!/bin/sh ¶ OPT="--mca pml ob1" ¶ mpirun $OPT ./a~          | OMPI_MCA_pml=ob1
          [0] MPI startup(): I_MPI_FABRICS=shm:ofi                     | I_MPI_FABRICS=shm:ofi
          UCX  INFO  UCX_* env variables: UCX_TLS=rc UCX_A=n           | UCX_A=n UCX_TLS=rc
          2) Or, use: ¶     I_MPI_SHM_LMT=shm                          | ~~
          FI_PROVIDER=verbs is what they told me to set                | ~~
          """)
  void readsSettings(String text, String expected) {
    assertThat(
            read(text).settings().inForce().stream()
                .map(setting -> setting.name() + "=" + setting.value())
                .collect(Collectors.joining(" ")))
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          select: component ob1 selected ¶ select: component ucx not selected | unknown [] [pml ob1]
          select: component ob1 selected ¶ select: component ucx selected     | unknown [] [pml ucx]
          bml: Using self btl for send to [[1,1],0] on node a ¶ bml: Using tcp btl for send to [[1,1],1] on node b | tcp [] [pml ob1, btl tcp]
          select: component ucx selected ¶ bml: Using tcp btl for send to [[1,1],1] on node b | unknown [] [pml ucx]
          off-host: all connections are ucx=tcp;fast0,tcp;slow0               | tcp [fast0, slow0] [pml ucx, ucx tcp]
          ep_cfg[0]: tag(self/memory0 rc_verbs/rxe0:1) ¶ ep_cfg[1]: tag(tcp/eno1) | tcp [eno1] [ucx tcp]
          ucp_context_0 inter-node cfg#1 tag(rc_mlx5/mlx5_0:1 tcp/ib0)        | rdma [mlx5_0] [ucx rc_mlx5]
          MPI startup(): libfabric provider: verbs;ofi_rxm                    | unknown [] [provider verbs]
          srun -N2 ./a ¶ MPI startup(): libfabric provider: tcp               | tcp [] [provider tcp]
          srun -N2 ./a ¶ MPI startup(): shm and dapl data transfer modes      | rdma [] [fabric dapl]
          ==== UCX netmod Capability ====                                     | unknown [] [netmod ucx]
          """)
  void readsTheSelectedTransport(String text, String expected) {
    Route route = read(text).observed().orElseThrow();
    assertThat(route.medium() + " " + route.devices() + " " + route.layers()).isEqualTo(expected);
  }

  @Test
  void noJumbleOfItsOwnWordsMakesItThrow() {
    List<String> words =
        List.of(
            "mpirun -",
            "srun -N",
            "#SBATCH",
            "#PBS -l select=",
            "#BSUB -n",
            "export ",
            "setenv ",
            "--mca ",
            "-x ",
            "-H ",
            "-np ",
            "pml ",
            "btl ",
            "ucx",
            "UCX_TLS",
            "FI_PROVIDER",
            "=",
            "$",
            "\\",
            "'",
            "\"",
            "^",
            ",",
            ":",
            ";",
            "[",
            "(",
            " ",
            " ",
            "\n",
            "0",
            "2",
            "99999999999",
            "#",
            "openmpi/",
            "I_MPI_HYDRA_IFACE",
            "I_MPI_NETMASK",
            " tag(",
            "`");
    Random random = new Random(1);
    int settings = 0;
    for (int i = 0; i < 3000; i++) {
      Facts facts =
          read(random.ints(12, 0, words.size()).mapToObj(words::get).collect(Collectors.joining()));
      SettingsChecks.all().forEach(check -> check.inspect(facts));
      settings += facts.all(Setting.class).size();
    }
    assertThat(settings).isPositive();
  }
}
