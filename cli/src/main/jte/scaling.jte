@import dev.weft.commands.profile.Scaling
@param Scaling scaling
<table class="figures calls">
  <tr>
    @for(ScalingWords.Column column : ScalingWords.COLUMNS)
      <th scope="col">${column.head()}</th>
    @endfor
  </tr>
  @for(Scaling.Point point : scaling.points())
    <tr>
      @for(ScalingWords.Column column : ScalingWords.COLUMNS)
        <td>${column.cell().apply(point)}</td>
      @endfor
    </tr>
  @endfor
</table>
@for(String note : ScalingWords.notes(scaling))
  <p class="quiet">${note}</p>
@endfor
!{var losses = ScalingWords.losses(scaling);}
@if(!losses.isEmpty())
  <p>${ScalingWords.lost(scaling)}</p>
  <table class="figures calls losses">
    <tr>
      @for(String head : ScalingWords.heads(scaling))
        <th scope="col">${head}</th>
      @endfor
    </tr>
    @for(ScalingWords.Loss loss : losses)
      <tr style="--bar: ${DigestHtml.percent(loss.share(), 1)}%">
        @for(String cell : loss.cells())
          <td>${cell}</td>
        @endfor
      </tr>
    @endfor
  </table>
@endif
