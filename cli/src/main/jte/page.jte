@import java.util.List
@import dev.weft.diagnose.report.*
@import dev.weft.commands.report.*
@param Digest digest
!{Report report = digest.report();}
!{HostTable hosts = digest.hosts();}
<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>weft report: ${report.summary()}</title>
<style>$unsafe{DigestHtml.styles()}</style>
</head>
<body>
<header>
  <p class="quiet">weft report${hosts == null ? "" : HostWords.circumstances(hosts)}</p>
  <h1><span class="verdict ${report.verdict().toString()}">${report.verdict().toString()}</span> ${report.summary()}</h1>
  @if(hosts != null)
    <p class="tally">${HostWords.tally(hosts)}</p>
  @endif
</header>
@template.findings(report = report, folded = hosts != null)
@if(hosts != null)
  @template.hosts(hosts)
@endif
@if(!digest.profiles().isEmpty())
  @template.profiles(digest.profiles())
@endif
<main>
  @if(hosts != null)
    @for(HostBars chart : HostBars.of(hosts))
      @template.hostBars(chart)
    @endfor
  @endif
  @for(BenchmarkTable table : SideBySide.tables(digest))
    !{List<LinkMap> maps = table.axis() == BenchmarkTable.Axis.LINK && !table.ofRatios() ? LinkMap.of(digest) : List.of();}
    @template.table(table, maps)
  @endfor
</main>
<footer>
  @for(Finding finding : report.findings())
    @if(!finding.severity().isWorseThan(Verdict.HARMLESS))
      @template.finding(finding, false)
    @endif
  @endfor
  @if(!digest.sources().isEmpty())
    <details class="finding" open="${hosts == null}">
      <summary>Where the figures come from</summary>
      <dl>
        @for(ToolRun source : digest.sources())
          <dt>${source.name()}</dt>
          <dd>${DigestWords.circumstances(source)}</dd>
        @endfor
      </dl>
    </details>
  @endif
</footer>
<script>$unsafe{DigestHtml.scripts()}</script>
</body>
</html>
