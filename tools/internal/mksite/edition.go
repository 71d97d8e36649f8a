package main

import (
	"fmt"
	"strings"

	"github.com/vugu/vugu"
	"github.com/vugu/vugu/staticrender"

	"bayeslab/models/say"
	"bayeslab/web"
	"bayeslab/web/lab"
	"bayeslab/web/patch"
)

// edition names the files that are in one language. A visitor's offline copy has only their own.
type edition struct {
	Page      string `json:"page"`
	Manifest  string `json:"manifest"`
	Catalogue string `json:"catalogue"`
}

// addEdition adds a language. All pages share one folder, and so one store of lessons.
func addEdition(b *bundle, language, source string) error {
	catalogue := say.Catalogue(language)
	say.Use(catalogue)
	b.addAsset(language+".txt", []byte(catalogue))
	e := edition{language + ".html", "manifest." + language + ".json", b.assets[language+".txt"]}
	if language == say.Languages[0] {
		e.Page, e.Manifest = "index.html", "manifest.json"
	}
	page, err := prerender()
	if err != nil {
		return err
	}
	data := map[string]string{
		"Policy": policy, "Page": page, "Manifest": e.Manifest, "Catalogue": language + ".txt", "Source": source,
		"Views": strings.Trim(fmt.Sprint(web.Views), "[]"),
	}
	for name, template := range map[string]string{e.Page: "index.html", e.Manifest: staticDir + "manifest.json"} {
		if b.files[name], err = b.expand(template, "", data); err != nil {
			return err
		}
		b.onDemand[name] = true
	}
	b.onDemand[e.Catalogue] = true
	e.Page = addressOf(e.Page)
	b.editions = append(b.editions, e)
	return nil
}

// prerender returns the page's HTML, with every view on its solved example.
func prerender() (string, error) {
	page, err := web.Preview()
	if err != nil {
		return "", err
	}
	page.Lab = lab.New(nil)
	env, err := vugu.NewBuildEnv()
	if err != nil {
		return "", err
	}
	// The app renders through a patch.Tree too, so it finds each element where it expects it.
	var html strings.Builder
	err = staticrender.New(&html).Render(new(patch.Tree).Changes(env.RunBuild(page)))
	return html.String(), err
}
