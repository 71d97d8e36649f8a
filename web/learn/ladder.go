package learn

import (
	"github.com/vugu/vugu"

	"bayeslab/models/percent"
	"bayeslab/models/say"
	"bayeslab/web/ui"
)

// ladderFigure draws each rung's mistakes as a bar, since accuracies so near 100% would all look alike.
func ladderFigure(r report) figure {
	return figure{picture: func() (rungs vugu.HTML) {
		most := r.ladder[0].total - r.ladder[0].correct
		for _, e := range r.ladder {
			wrong := e.total - e.correct
			rungs += ui.Markup(`<li><span>%s</span><b>%s</b><svg aria-hidden="true"><rect class="seen" width="%.1f%%" height="100%%" rx="2"/></svg><small>%s</small></li>`,
				ui.HTML(say.Key("learn:rung."+e.model)), percent.Share(e.correct, e.total), 100*float64(wrong)/float64(most), say.Text("learn:wrong", wrong))
		}
		return ui.Markup(`<ol class="ladder">%s</ol>`, rungs)
	}}
}
