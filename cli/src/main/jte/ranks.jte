@param RankChart chart
@if(chart.columns().isEmpty())
  <p class="quiet">No rank left a record.</p>
@else
  <div class="ranks">
    <div class="axis">
      @for(String tick : chart.ticks())
        <span>${tick}</span>
      @endfor
    </div>
    <div class="columns${chart.columns().size() > 32 ? " dense" : ""}">
      @for(RankChart.Column column : chart.columns())
        <div title="${column.title()}">
          @for(RankChart.Part part : chart.parts())
            <i class="${part.style()}" style="height: ${chart.height(column.seconds().getOrDefault(part, 0.0))}%"></i>
          @endfor
          @if(chart.isGrouped())
            <b style="bottom: ${chart.height(column.leastCompute())}%; height: ${chart.height(column.mostCompute() - column.leastCompute())}%"></b>
          @endif
          <span>${column.label()}</span>
        </div>
      @endfor
    </div>
  </div>
  <p class="legend">
    @for(RankChart.Part part : chart.parts())
      <span><i class="${part.style()}"></i> ${part.label()}</span>
    @endfor
  </p>
  <p class="quiet">${chart.caption()}</p>
@endif
