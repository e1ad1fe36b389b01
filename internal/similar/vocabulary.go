package similar

import (
	"cmp"
	"strings"

	"github.com/kljensen/snowball/english"
)

// stopWords say nothing about a task. The last lines are German, French, Spanish, Portuguese,
// Italian, Dutch and Russian.
var stopWords = set(strings.Fields(`
	about above after again against ago all almost already also always am an and another any anyone
	anything are arent around as at away back be because been before being below between both but by
	can cannot cant could couldnt did didnt do does doesnt doing done dont down during each either else
	even ever every everything few for from further get gets getting go goes going gone got had has
	hasnt have havent having he hello help her here hey hi him his how id if ill im in instead into is
	isnt it its itself ive just keep keeps kept know let lets like look looking looks lot made make
	makes many may maybe me might more most much must my need needed needs no none nor not nothing now
	of off ok okay on once one ones only onto or other others our ours out over own per please pls
	really same see seem seems shall she should shouldnt since so some somebody someone something
	somewhere still such sure take tell than thank thanks that thats the their them then there theres
	these they thing things think this those though through to today tomorrow too try trying under
	until up upon us use used uses using very via want wanted wants was wasnt way we well were weve what
	whats when where whether which while who whose why will with within without wont would yes yesterday
	yet you your
	der die das den dem des ein eine einen und oder ist sind mit von fur auf aus bei nicht ich wir bitte zu
	le la les un une et est dans pour sur avec du au aux pas que qui nous je il ne
	el los las una del por para con en de se es al lo
	os um uma da dos na nao em
	di della che non gli het een van voor niet
	на не по из за от для что как это мы
`))

// particles end a word that is also written as two, such as "timeout".
var particles = set(strings.Fields("out up down over off"))

// everyday words are in half of all requests to a platform engineer. They are listed because a
// small index cannot learn that.
var everyday = set(roots(`
	account add alert allow api app application automatic aws bad block break broken bug build call change
	check clean cluster code config continue create current data day debug decision default delete deploy
	developer enable engineer environment error fail failure figure file find finish first fix give high
	hour implement improve infrastructure install investigate issue job kubernetes large last limit long
	low main manage minute month morning move new next night old open outcome pick plan platform pod
	problem production project put read ready remove replace repo report request resource resume review
	right run second server service set setup show slow stage start stop summary support switch system task
	team test ticket time tool turn two update upgrade user version week work write wrong
`))

// synonyms maps each word of a line to the line's first.
var synonyms = func() map[string]string {
	const lines = `
		kubernetes k8s kube
		postgres postgresql pg psql
		database db dbs
		certificate cert
		tls ssl https
		terraform tf
		config configuration configure cfg conf
		production prod
		environment env
		repo repository
		infrastructure infra
		developer dev
		authentication auth login signin
		credential creds password
		permission privilege
		elasticsearch elastic
		mongodb mongo
		rabbitmq rabbit
		prometheus prom
		opentelemetry otel
		argocd argo
		documentation docs
		vulnerability vuln cve
		dependency deps
		upgrade bump
		cost spend bill expensive
		oom oomkilled oomkill
		autoscaler autoscaling autoscale
		disk volume pvc
		flaky flake
		alert alarm
		email mail
	`
	first := map[string]string{}
	for line := range strings.Lines(lines) {
		group := strings.Fields(line)
		for _, word := range group {
			first[trimmedStem(word)] = trimmedStem(group[0])
		}
	}
	return first
}()

func trimmedStem(word string) string { return strings.TrimSuffix(english.Stem(word, true), "e") }

// usual gives a stem its one spelling. The stemmer keeps a last "e" in "size" and drops it in
// "rightsize".
func usual(stem string) string {
	stem = strings.TrimSuffix(stem, "e")
	return cmp.Or(synonyms[stem], stem)
}

func roots(text string) []string {
	words := strings.Fields(text)
	for i, word := range words {
		words[i] = usual(english.Stem(word, true))
	}
	return words
}

func set(words []string) map[string]bool {
	has := make(map[string]bool, len(words))
	for _, word := range words {
		has[word] = true
	}
	return has
}
