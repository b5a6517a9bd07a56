package dev.weft.diagnose.stack.libfabric;

import dev.weft.diagnose.host.AdapterListing;
import dev.weft.diagnose.report.Evidence;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What fi_info lists, in libfabric's order of preference and each entry once. */
public record FabricProviders(List<Provider> providers, Evidence source) implements AdapterListing {
  public FabricProviders {
    providers = List.copyOf(providers);
  }

  /**
   * A provider on a device.
   *
   * @param name {@code tcp}, {@code verbs;ofi_rxm}
   * @param domain {@code eno1}, {@code mlx5_0}; null where the output does not show it
   */
  public record Provider(String name, @Nullable String domain) {}

  public List<String> names() {
    return providers.stream().map(Provider::name).distinct().toList();
  }

  @Override
  public List<Listed> adaptersWithoutVerbs() {
    List<Listed> adapters = new ArrayList<>();
    for (Provider provider : providers) {
      String domain = provider.domain();
      if (provider.name().matches("cxi|gni") && domain != null) {
        adapters.add(new Listed(domain.substring(domain.lastIndexOf('/') + 1), provider.name()));
      }
    }
    return adapters;
  }
}
