package dev.weft.diagnose.snapshot;

import dev.weft.diagnose.facts.Fact;
import dev.weft.diagnose.facts.MpiIdentity;
import dev.weft.diagnose.facts.NodeCount;
import dev.weft.diagnose.facts.Observed;
import dev.weft.diagnose.facts.Predicted;
import dev.weft.diagnose.facts.RankCount;
import dev.weft.diagnose.facts.Setting;
import dev.weft.diagnose.host.Container;
import dev.weft.diagnose.host.CpuAndMemory;
import dev.weft.diagnose.host.DevShm;
import dev.weft.diagnose.host.GpuDriver;
import dev.weft.diagnose.host.GpuNeighbors;
import dev.weft.diagnose.host.HostSettings;
import dev.weft.diagnose.host.KernelRdmaDevices;
import dev.weft.diagnose.host.Limit;
import dev.weft.diagnose.host.NetInterface;
import dev.weft.diagnose.host.OperatingSystem;
import dev.weft.diagnose.host.PciAdapter;
import dev.weft.diagnose.host.PciGpu;
import dev.weft.diagnose.host.Privileges;
import dev.weft.diagnose.host.PtraceScope;
import dev.weft.diagnose.host.RdmaAdapter;
import dev.weft.diagnose.host.Software;
import dev.weft.diagnose.host.ToolFailure;
import dev.weft.diagnose.host.VerbsDevices;
import dev.weft.diagnose.host.VerbsNode;
import dev.weft.diagnose.host.VerbsProviders;
import dev.weft.diagnose.probe.Alternative;
import dev.weft.diagnose.probe.ChosenPath;
import dev.weft.diagnose.probe.GpuExchange;
import dev.weft.diagnose.probe.MeasuredLink;
import dev.weft.diagnose.probe.MemoryBandwidth;
import dev.weft.diagnose.probe.ProbeExchange;
import dev.weft.diagnose.probe.ProbeOutput;
import dev.weft.diagnose.probe.RunProblem;
import dev.weft.diagnose.probe.SurveyedHosts;
import dev.weft.diagnose.stack.intelmpi.IntelMpiVariables;
import dev.weft.diagnose.stack.libfabric.FabricGpuCode;
import dev.weft.diagnose.stack.libfabric.FabricProviders;
import dev.weft.diagnose.stack.mpich.MpichDevice;
import dev.weft.diagnose.stack.openmpi.OmpiComponents;
import dev.weft.diagnose.stack.openmpi.OmpiParameters;
import dev.weft.diagnose.stack.ucx.UcxTransports;
import java.util.Map;

/** The name under which each kind of fact is stored. A released name never changes. */
final class FactTypes {
  static final Map<String, Class<? extends Fact>> BY_NAME =
      Map.ofEntries(
          Map.entry("mpi", MpiIdentity.class),
          Map.entry("node-count", NodeCount.class),
          Map.entry("rank-count", RankCount.class),
          Map.entry("setting", Setting.class),
          Map.entry("predicted", Predicted.class),
          Map.entry("observed", Observed.class),
          Map.entry("alternative", Alternative.class),
          Map.entry("chosen-path", ChosenPath.class),
          Map.entry("exchange", ProbeExchange.class),
          Map.entry("gpu-exchange", GpuExchange.class),
          Map.entry("probe-output", ProbeOutput.class),
          Map.entry("setback", RunProblem.class),
          Map.entry("surveyed-hosts", SurveyedHosts.class),
          Map.entry("measured-link", MeasuredLink.class),
          Map.entry("memory-bandwidth", MemoryBandwidth.class),
          Map.entry("container", Container.class),
          Map.entry("fabric-gpu-code", FabricGpuCode.class),
          Map.entry("fabric-providers", FabricProviders.class),
          Map.entry("gpu", PciGpu.class),
          Map.entry("gpu-driver", GpuDriver.class),
          Map.entry("gpu-neighbors", GpuNeighbors.class),
          Map.entry("host-settings", HostSettings.class),
          Map.entry("intel-mpi-variables", IntelMpiVariables.class),
          Map.entry("kernel-rdma-devices", KernelRdmaDevices.class),
          Map.entry("limit", Limit.class),
          Map.entry("machine", CpuAndMemory.class),
          Map.entry("mpich-device", MpichDevice.class),
          Map.entry("network-interface", NetInterface.class),
          Map.entry("ompi-components", OmpiComponents.class),
          Map.entry("ompi-parameters", OmpiParameters.class),
          Map.entry("operating-system", OperatingSystem.class),
          Map.entry("pci-adapter", PciAdapter.class),
          Map.entry("privileges", Privileges.class),
          Map.entry("ptrace-scope", PtraceScope.class),
          Map.entry("rdma-adapter", RdmaAdapter.class),
          Map.entry("shared-memory", DevShm.class),
          Map.entry("software", Software.class),
          Map.entry("tool-failure", ToolFailure.class),
          Map.entry("ucx-transports", UcxTransports.class),
          Map.entry("verbs-devices", VerbsDevices.class),
          Map.entry("verbs-node", VerbsNode.class),
          Map.entry("verbs-providers", VerbsProviders.class));

  private FactTypes() {}
}
