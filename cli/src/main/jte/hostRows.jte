@import java.util.List
@import dev.weft.diagnose.report.Wording
@import dev.weft.commands.report.*
@param List<HostRow> rows
<table>
<tr><th scope="col">Host</th><th scope="col">Result</th><th scope="col">Adapters</th><th scope="col">Memory bandwidth</th><th scope="col">Slowest link</th></tr>
<%-- Not indented: it is written once for each host. --%>
@for(HostRow row : rows)
!{HostRow.Memory memory = row.memory();}
!{HostRow.Link link = row.slowestLink();}
<tr><th scope="row">${row.name()}</th>
<td><span class="verdict ${row.status().toString()}">${row.status().toString()}</span> ${row.reason()}</td>
<td>@for(HostAdapter adapter : row.adapters())${adapter.name()} <small>${HostWords.describe(adapter)}</small><br>@endfor</td>
<td class="${memory != null && memory.low() ? "low" : ""}">@if(memory == null)<small>not measured</small>@else${HostWords.speed(memory.bandwidth())} <small>on ${Wording.count(memory.threads(), "thread")}<br>${HostWords.againstPeers(memory.bandwidth(), memory.peers())}</small>@endif</td>
<td class="${link != null && link.low() ? "low" : ""}">@if(link == null)<small>not measured</small>@else${HostWords.speed(link.bandwidth())} <small>to ${link.to()}<br>${HostWords.againstPeers(link.bandwidth(), link.peers())}; ${HostWords.againstRating(link)}</small>@endif</td></tr>
@endfor
</table>
