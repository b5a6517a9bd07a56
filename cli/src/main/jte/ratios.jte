@import dev.weft.commands.report.*
@param BenchmarkTable table
<div class="ratios">
  @for(BenchmarkTable.Row row : table.rows())
    @for(BenchmarkTable.Column column : table.columns())
      !{BenchmarkTable.Cell cell = column.cells().get(row);}
      @if(cell != null)
        <span>${column.label()} <span class="quiet">${row.label()}</span></span>
        <div class="ratio ${cell.remark()}" style="--low: ${DigestHtml.place(table, cell.low())}%; --high: ${DigestHtml.place(table, cell.high())}%; --at: ${DigestHtml.place(table, cell.value())}%"></div>
        <span>${DigestWords.value(column, row)}</span>
      @endif
    @endfor
  @endfor
  <span></span><span class="quiet unity">1</span>
</div>
