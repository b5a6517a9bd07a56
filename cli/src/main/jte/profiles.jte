@import java.util.List
@import dev.weft.commands.report.*
@param List<SavedProfile> profiles
!{boolean several = profiles.size() > 1;}
<div class="profiles">
  @for(BenchmarkTable table : ScalingPlots.of(profiles))
    @template.table(table, List.of())
  @endfor
  @for(SavedProfile saved : profiles)
    @if(saved.run().scaling() != null)
      <section class="wide">
        <h2>Scaling <span class="quiet">${several ? saved.source() : ""}</span></h2>
        @template.scaling(saved.run().scaling())
      </section>
    @endif
  @endfor
</div>
<%-- Topic by topic, so that the same of each profile stands in one row. --%>
<div class="profiles${several ? " several" : ""}" style="--profiles: ${profiles.size()}">
  @for(SavedProfile saved : profiles)
    <section>
      <h2>${saved.source()}</h2>
      @if(several)
        <p><span class="verdict ${saved.report().verdict().toString()}">${saved.report().verdict().toString()}</span> ${saved.report().summary()}</p>
      @endif
      <dl>
        @for(List<String> row : SavedProfileView.rows(saved))
          <dt>${row.getFirst()}</dt>
          <dd>${row.getLast()}</dd>
        @endfor
      </dl>
    </section>
  @endfor
  @for(SavedProfile saved : profiles)
    <section>
      <h2>Time by rank <span class="quiet">${several ? saved.source() : ""}</span></h2>
      @template.ranks(new RankChart(saved.profile(), RankChart.longest(profiles)))
    </section>
  @endfor
  @for(SavedProfile saved : profiles)
    <section class="${several ? "" : "wide"}">
      <h2>Call sites <span class="quiet">${several ? saved.source() : ""}</span></h2>
      @template.calls(new CallTable(saved.profile()))
    </section>
  @endfor
  @for(SavedProfile saved : profiles)
    <section>
      <h2>Who sends to whom <span class="quiet">${several ? saved.source() : ""}</span></h2>
      @template.pairs(new PairMatrix(saved.profile()))
    </section>
  @endfor
  @for(SavedProfile saved : profiles)
    <section>
      <h2>Sizes <span class="quiet">${several ? saved.source() : ""}</span></h2>
      @template.sizes(new CallTable(saved.profile()))
    </section>
  @endfor
</div>
