@import dev.weft.diagnose.host.ByteSize
@param PairMatrix matrix
@if(matrix.isEmpty())
  <p class="quiet">No point-to-point message was counted.</p>
@else
  !{RankGroups groups = matrix.groups();}
  !{boolean dense = groups.count() > 8;}
  <div class="pairs${dense ? " dense" : ""}" style="--ranks: ${groups.count()}">
    <span class="from">from</span>
    @for(int to = 0; to < groups.count(); to++)
      <span class="to">${dense ? "" : "to "}${groups.label(to)}</span>
    @endfor
    @for(int from = 0; from < groups.count(); from++)
      <span class="from">${groups.label(from)}</span>
      @for(int to = 0; to < groups.count(); to++)@if(matrix.isSilent(from, to))<i></i>@else<i style="--sent: ${matrix.shade(from, to)}%" title="${matrix.title(from, to)}">${dense ? "" : ByteSize.format(matrix.bytes(from, to))}</i>@endif@endfor
    @endfor
  </div>
  <p class="quiet">${ByteSize.format(matrix.most() / PairMatrix.RANGE)} <span class="scale sent"></span> ${ByteSize.format(matrix.most())}, on a logarithmic scale. ${matrix.caption()}</p>
@endif
