@import dev.weft.diagnose.report.*
@param Finding finding
@param boolean open
<details class="finding" open="${open}">
  <summary>
    <span class="verdict ${finding.severity().toString()}">${finding.severity().toString()}</span>
    ${finding.title()}
  </summary>
  @template.explanation(finding)
</details>
