@import dev.weft.diagnose.host.ByteSize
@import dev.weft.diagnose.report.Wording
@import dev.weft.commands.profile.Profile
@param CallTable table
!{var sizes = table.sizes();}
@if(sizes.rows().isEmpty())
  <p class="quiet">No call gave any bytes to send or move.</p>
@else
  <table class="figures calls">
    <tr>
      <th scope="col">at least</th>
      @for(Profile.Kind kind : sizes.kinds())
        <th scope="col">${kind.toString()}</th>
      @endfor
      <th scope="col">bytes</th>
    </tr>
    @for(CallTable.SizeRow row : sizes.rows())
      <tr>
        <th scope="row">${ByteSize.format(row.fromBytes())}</th>
        @for(Profile.Kind kind : sizes.kinds())
          !{long count = row.counts().getOrDefault(kind, 0L);}
          <td class="bar" style="--bar: ${DigestHtml.percent(count, sizes.mostCalls())}%">${count == 0 ? "" : Wording.number(count)}</td>
        @endfor
        <td class="bar" style="--bar: ${DigestHtml.percent(row.bytes(), sizes.mostBytes())}%">${ByteSize.format(row.bytes())}</td>
      </tr>
    @endfor
  </table>
  <p class="quiet">Calls by what a rank gave them, up to twice the size. Receives and waits have no size.</p>
@endif
