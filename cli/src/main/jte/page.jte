@import java.util.List
@import dev.weft.measure.report.*
@param Digest digest
<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>weft report: ${digest.report().summary()}</title>
<style>$unsafe{DigestHtml.styles()}</style>
</head>
<body>
<header>
  <p class="quiet">weft report</p>
  <h1><span class="verdict ${digest.report().verdict().toString()}">${digest.report().verdict().toString()}</span> ${digest.report().summary()}</h1>
</header>
@for(var finding : digest.report().findings())
  @template.finding(finding)
@endfor
<dl>
  @for(Source source : digest.sources())
    <dt>${source.name()}</dt>
    <dd>${DigestWords.circumstances(source)}</dd>
  @endfor
</dl>
@if(!digest.profiles().isEmpty())
  @template.profiles(digest.profiles())
@endif
<main>
  @for(Table table : SideBySide.tables(digest))
    !{List<LinkMap> maps = table.axis() == Table.Axis.LINK && !table.ofRatios() ? LinkMap.of(digest) : List.of();}
    @template.table(table, maps)
  @endfor
</main>
<script>$unsafe{DigestHtml.scripts()}</script>
</body>
</html>
