package scenefile

import (
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/body/measure"
	"github.com/pintuck-cloth/pintuck/body/motion"
)

// Stored units, per unit of the scene's.
const kilopascals = 1e-3

func (f *form) fit(fit *scene.Fit) {
	f.object("legend", "", fit.Legend != scene.Legend{}, func(f *form) { f.legend(&fit.Legend) })
	// A probe may outlast its layer, when another version is flipped to.
	each(f, "probes", "", &fit.Probes, scene.MaxProbes, func(f *form, at *scene.ClothPoint) { f.clothPoint(at, mostGarments) })
	oneOf(f, "band", &fit.Band, scene.Bands())
	f.object("target", "", fit.Target != scene.Compression{}, func(f *form) {
		f.need("region", oneOf(f, "region", &fit.Target.Region, scene.Regions()))
		f.optional("kpa", &fit.Target.Pressure, span{kilopascals, scene.MinTarget, scene.MaxTarget})
		f.need("kpa", fit.Target.Pressure != 0)
	})
	each(f, "sizes", "code", &fit.Sizes, scene.MaxSizes, func(f *form, code *string) {
		_, named := f.find("name")
		if _, err := measure.ParseSize(*code); named || err != nil && !f.reading { // a size of a nest
			f.text("name", code)
			return
		}
		f.text("code", code)
		if _, err := measure.ParseSize(*code); err != nil {
			f.refuse("code", "%w", err)
		}
	})
	each(f, "bodies", "source", &fit.Bodies, scene.MaxBodies, (*form).body)
	each(f, "poses", "name", &fit.Poses, len(motion.PoseNames()), func(f *form, name *string) {
		f.text("name", name)
		if _, err := motion.ParsePose(*name); err != nil {
			f.refuse("name", "%w", err)
		}
	})
	f.text("against", &fit.Against)
}

func (f *form) legend(l *scene.Legend) {
	f.flag("mmhg", &l.MmHg)
	f.flag("colour_blind", &l.ColourBlind)
	f.flag("logarithmic", &l.Logarithmic)
	top := func(key string, q scene.Quantity, unit float64) {
		low, high := q.Range()
		f.optional(key, &l.Tops[q], span{unit, float64(low), float64(high)})
	}
	top("top_kpa", scene.Pressure, kilopascals)
	top("top_strain_percent", scene.Strain, percent)
	top("top_n_per_m", scene.Tension, 1)
	top("top_gap_cm", scene.Gap, centimetres)
}
