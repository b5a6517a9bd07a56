@import dev.weft.diagnose.report.*
@param Finding finding
<details class="finding" open="${finding.severity().isWorseThan(Verdict.HARMLESS)}">
  <summary>
    <span class="verdict ${finding.severity().toString()}">${finding.severity().toString()}</span>
    ${finding.title()}
    <span class="quiet">${finding.id()}@if(finding.count() > 1), ${finding.count()} times@endif</span>
  </summary>
  <p>${finding.why()}</p>
  @if(!finding.hosts().isEmpty())
    <p>On ${HostNames.fold(finding.hosts())}.</p>
  @endif
  @for(Fix fix : finding.fixes())
    <p><b>Fix:</b> ${fix.text()}${fix.verified() ? " (verified)" : ""}</p>
    @for(String line : Shell.exports(fix.env()))
      <pre>${line}</pre>
    @endfor
    @if(fix.command() != null)
      <pre>${fix.command()}</pre>
    @endif
  @endfor
  @for(Evidence evidence : finding.evidence())
    <p class="quiet">${evidence.source()}@if(evidence.line() != null):${evidence.line()}@endif</p>
    <pre>${evidence.text()}</pre>
  @endfor
  @for(Finding consequence : finding.consequences())
    <p class="quiet">Then: ${consequence.title()}.</p>
  @endfor
</details>
