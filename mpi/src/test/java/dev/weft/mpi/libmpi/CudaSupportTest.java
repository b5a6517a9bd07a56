package dev.weft.mpi.libmpi;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CudaSupportTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = ' ',
      value = {
        "all true",
        "rc,sm,cuda true",
        "rc,cuda_copy true",
        "^cuda_ipc true",
        "rc,sm false",
        "rc,cuda_ipc false",
        "^tcp,cuda false"
      })
  void ucxKnowsAGpusMemoryOnlyWithItsCopyTransport(String transports, boolean allowed) {
    assertThat(CudaSupport.allowsCuda(transports)).isEqualTo(allowed);
  }
}
