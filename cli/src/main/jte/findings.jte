@import java.util.List
@import dev.weft.diagnose.report.*
@param Report report
@param boolean folded
<%-- Those that are worse than harmless. The page's heading is usually the first one's title. --%>
!{int listed = 5;}
!{List<Finding> all = report.findings().stream().filter(one -> one.severity().isWorseThan(Verdict.HARMLESS)).toList();}
!{int headed = !all.isEmpty() && report.summary().startsWith(all.getFirst().title()) ? 1 : 0;}
@if(headed > 0)
  <div class="lead">
    @template.explanation(all.getFirst())
  </div>
@endif
@for(Finding finding : all.stream().skip(headed).limit(listed).toList())
  @template.finding(finding, !folded)
@endfor
@if(all.size() > headed + listed)
  <details class="finding">
    <summary>${Wording.count(all.size() - headed - listed, "more finding")}</summary>
    @for(Finding finding : all.subList(headed + listed, all.size()))
      @template.finding(finding, false)
    @endfor
  </details>
@endif
