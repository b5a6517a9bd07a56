@import dev.weft.commands.bench.FigureFormat
@param HostBars chart
<section>
  <h2>${chart.title()}</h2>
  <div class="host-bars">
    @for(HostBars.Bar bar : chart.bars())
      <span>${bar.label()}</span>
      <div><div class="${bar.kind().name()}" style="width: ${chart.length(bar)}%"></div></div>
      <span>${FigureFormat.of(bar.bandwidth())}</span>
    @endfor
  </div>
</section>
