@import dev.weft.diagnose.report.*
@param Finding finding
<p>${finding.why()}</p>
@if(!finding.fixes().isEmpty())
  !{Fix first = finding.fixes().getFirst();}
  <p><b>Fix:</b> ${first.text()}${first.verified() ? " (verified)" : ""}</p>
@endif
<details>
  <summary class="quiet">${finding.fixes().isEmpty() ? "Evidence" : "Commands and evidence"} (${finding.id()}@if(finding.count() > 1), ${finding.count()} times@endif)</summary>
  @for(Fix fix : finding.fixes())
    @if(!fix.equals(finding.fixes().getFirst()))
      <p><b>Or:</b> ${fix.text()}</p>
    @endif
    @if(!fix.env().isEmpty())
      <pre>${String.join("\n", Shell.exports(fix.env()))}</pre>
    @endif
    @if(fix.command() != null)
      <pre>${fix.command()}</pre>
    @endif
  @endfor
  @if(!finding.hosts().isEmpty())
    <p>Seen on ${HostNames.fold(finding.hosts())}.</p>
  @endif
  @for(Evidence evidence : finding.evidence())
    <p class="quiet">${evidence.source()}@if(evidence.line() != null):${evidence.line()}@endif</p>
    <pre>${evidence.text()}</pre>
  @endfor
  @for(Finding consequence : finding.consequences())
    <p class="quiet">Then: ${consequence.title()}.</p>
  @endfor
</details>
