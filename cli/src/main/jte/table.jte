@import java.util.List
@import dev.weft.diagnose.report.Wording
@import dev.weft.commands.report.*
@param BenchmarkTable table
@param List<LinkMap> maps
!{boolean plotted = !DigestHtml.plotted(table).isEmpty();}
!{boolean folded = table.axis() == BenchmarkTable.Axis.LINK || (plotted && !table.ofRatios());}
!{boolean barred = !folded && !table.ofRatios();}
<section class="${maps.stream().anyMatch(map -> map.hosts().size() > 8) ? "wide" : ""}">
  <h2>${maps.isEmpty() ? "" : "Bandwidth of "}${DigestWords.title(table)}</h2>
  @if(plotted)
    <div class="plot" data-plot="${DigestHtml.plot(table)}"></div>
  @elseif(table.ofRatios())
    @template.ratios(table)
  @endif
  @for(LinkMap map : maps)
    @template.links(map = map, named = maps.size() > 1)
  @endfor
  @for(String note : table.notes())
    <p class="quiet">${note}</p>
  @endfor
  <details open="${!folded}">
    !{List<BenchmarkTable.Row> rows = DigestHtml.listed(table);}
    !{int all = table.rows().size();}
    <summary>Figures@if(rows.size() < all) of the ${rows.size()} slowest of ${Wording.number(all)} links@endif</summary>
    <table class="figures">
      <tr>
        <th scope="col">${DigestWords.axis(table)}</th>
        @for(BenchmarkTable.Column column : table.columns())
          <th scope="col">${column.label()}</th>
        @endfor
      </tr>
      @for(BenchmarkTable.Row row : rows)
        <tr>
          <th scope="row">${row.label()}</th>
          @for(BenchmarkTable.Column column : table.columns())
            <td style="--bar: ${barred ? DigestHtml.bar(table, column, row) : 0}%">${DigestWords.value(column, row)} <span class="quiet">${DigestWords.detail(column, row)}</span></td>
          @endfor
        </tr>
      @endfor
    </table>
  </details>
</section>
