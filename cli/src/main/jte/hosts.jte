@import java.util.List
@import dev.weft.diagnose.report.Wording
@import dev.weft.commands.report.*
@param HostTable table
!{int most = 16;}
!{List<HostRow> rows = table.rows();}
!{int troubled = rows.size() - table.with(HostRow.Status.PASS).size();}
!{int shown = rows.size() <= most ? rows.size() : Math.clamp(troubled, 3, most);}
@if(!rows.isEmpty())
  <section class="hosts">
    <h2>Hosts</h2>
    @template.hostRows(rows.subList(0, shown))
    @if(shown < rows.size())
      <details>
        <summary>${Wording.count(rows.size() - shown, "more host")}${troubled <= shown ? ", all of which pass" : ", of which " + Wording.number(troubled - shown) + " did not pass"}</summary>
        @template.hostRows(rows.subList(shown, rows.size()))
      </details>
    @endif
    @for(String limit : HostWords.limits(table))
      <p>${limit}</p>
    @endfor
    <details>
      <summary>How to read this table</summary>
      <p>A host fails if a fault was found on it or on one of its links. It is undecided if it could not be measured, or if there is a fault that cannot be tied to particular hosts.</p>
      <p>Memory bandwidth is the triad of a variant of STREAM. A host's peers are the hosts with the same processor and as many threads, and it fails below 80% of their median.</p>
      <p>A link's peers are all links that were measured. Its rating is what the adapters at both ends could carry; virtual adapters have none. Links to a host that is itself slow are not held against its partners.</p>
    </details>
  </section>
@endif
