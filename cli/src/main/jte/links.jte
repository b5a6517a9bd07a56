@import dev.weft.commands.bench.FigureFormat
@import dev.weft.commands.report.LinkMap
@param LinkMap map
@param boolean named
!{boolean dense = map.hosts().size() > 12;}
<figure>
  @if(named)
    <figcaption>${map.source()}</figcaption>
  @endif
  <table class="heat ${dense ? "dense" : ""}">
    <tr>
      <td></td>
      @for(String host : map.hosts())
        <th scope="col"><span>${host}</span></th>
      @endfor
    </tr>
    @for(String host : map.hosts())
      <tr>
        <th scope="row">${host}</th>
        @for(String peer : map.hosts())
          !{var link = map.between(host, peer).orElse(null);}
          @if(link == null)
            <td></td>
          @else
            <td class="link${link.extra().getOrDefault("slow", 0.0) > 0.5 ? " slow" : ""}" style="--speed: ${DigestHtml.percent(link.median(), map.fastest())}%" title="${host} - ${peer}: ${FigureFormat.of(link.median())} MB/s">${dense ? "" : FigureFormat.of(link.median())}</td>
          @endif
        @endfor
      </tr>
    @endfor
  </table>
  <p class="quiet">
    0 <span class="scale"></span> ${FigureFormat.of(map.fastest())} MB/s, in the slower direction.
    A frame marks a link that was judged slow; an empty cell was not measured.
    @if(map.hosts().size() < map.allHosts())
      These are the ${map.hosts().size()} of ${map.allHosts()} hosts with the slowest links.
    @endif
  </p>
</figure>
