package dev.weft.diagnose.stack;

import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.Host;
import dev.weft.diagnose.facts.Setting;
import dev.weft.diagnose.host.GpuPlatform;
import java.util.Map;
import java.util.Optional;

/** A job on one host with GPUs of one platform, as each model is asked about it. */
public record GpuSetup(Facts facts, Host host, GpuPlatform platform) {
  public Optional<Setting> setting(String name) {
    return facts.settings().get(name);
  }

  /** An answer that no variable can change. */
  public GpuBufferSupport support(String name, GpuBufferSupport.State state, String reason) {
    return new GpuBufferSupport(name, platform, state, reason, Map.of());
  }

  public GpuBufferSupport off(String name, String reason, Map<String, String> enable) {
    return new GpuBufferSupport(name, platform, GpuBufferSupport.State.OFF, reason, enable);
  }

  /** The answer where one variable decides. */
  public GpuBufferSupport switchedBy(String name, String variable, boolean isOnByDefault) {
    Optional<Setting> setting = setting(variable);
    String reason = setting.map(GpuSetup::quote).orElse(variable + " is not set");
    return setting.map(one -> JobSetup.isOn(one.value())).orElse(isOnByDefault)
        ? support(name, GpuBufferSupport.State.ON, reason)
        : off(name, reason, Map.of(variable, "1"));
  }

  public static String quote(Setting setting) {
    return "%s=%s in %s"
        .formatted(
            setting.name(), setting.value(), setting.source().source().replaceFirst(".*/", ""));
  }
}
