@import dev.weft.diagnose.host.ByteSize
@import dev.weft.diagnose.report.Wording
@import dev.weft.commands.profile.Profile
@param CallTable table
@if(table.top().isEmpty())
  <p class="quiet">No call was timed.</p>
@else
  <table class="figures calls">
    <tr>
      <th scope="col">time</th>
      <th scope="col" class="text">where</th>
      <th scope="col">calls</th>
      <th scope="col">bytes</th>
      <th scope="col">least</th>
      <th scope="col">most</th>
    </tr>
    @for(Profile.Call call : table.top())
      <tr>
        <td class="bar" style="--bar: ${DigestHtml.percent(table.share(call), 1)}%">${Wording.percent(table.share(call))}</td>
        <td class="text" title="${call.source()}">${call.location().toString()}</td>
        <td>${Wording.number(call.count())}</td>
        <td>${call.bytes() == 0 ? "" : ByteSize.format(call.bytes())}</td>
        <td class="spread">${ScalingWords.time(call.waited().least())} <span class="quiet">rank ${call.waited().leastRank()}</span></td>
        <td class="spread">${ScalingWords.time(call.waited().most())} <span class="quiet">rank ${call.waited().mostRank()}</span></td>
      </tr>
    @endfor
  </table>
  <p class="quiet">${table.caption()}</p>
@endif
