package similar_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"ngn/internal/similar"
	"ngn/internal/testrig"
	"ngn/internal/testrig/service"
)

func TestMain(m *testing.M) {
	defer service.StopShared()
	_ = flag.Set("rapid.seed", "1")
	m.Run()
}

func indexOf(docs ...similar.Doc) *similar.Index {
	index := similar.NewIndex()
	for _, doc := range docs {
		index.Add(doc)
	}
	return index
}

var certificate = similar.Doc{ID: "cert", Task: "Rotate the ingress TLS certificate", Ticket: "PLAT-42", Summary: "Fixed the production cluster's issuer."}

func TestOneDocumentIsOfferedOnlyWhenRelated(t *testing.T) {
	index := indexOf(certificate)
	for _, query := range []string{
		"rotating the SSL certs", "where are we with PLAT-42, if you have a moment to remind me before the planning meeting?",
		"the ingress certificate needs rotating:\n" + strings.Repeat("x509: expired\n", 1<<17),
		strings.Repeat("x509: expired\n", 1<<17) + "the ingress certificate needs rotating",
	} {
		require.Equal(t, []string{"cert"}, index.Match(query, nil, 3), query[:20])
	}
	for _, query := range []string{
		"", "🎉🎉", "\x00\xff", "can you please help me with the", "fix the production cluster", "PLAT-43",
		"resize the Kafka brokers in the production cluster", strings.Repeat("a", 1<<20),
	} {
		require.Empty(t, index.Match(query, nil, 3), query[:min(20, len(query))])
	}
}

func TestAThingIsFoundUnderItsOtherNames(t *testing.T) {
	for task, query := range map[string]string{
		"Drain the dead-letter queue":  "the DLQ",
		"Preview each pull request":    "PRs",
		"Patch the virtual machines":   "VMs",
		"Look into the 502 replies":    "502s",
		"Tune Fluent Bit":              "fluentbit buffers",
		"Tune fluentbit":               "tune fluent-bit",
		"Speed up GitHub Actions":      "github actions",
		"Upgrade Postgres to 16":       "the pg16 upgrade",
		"Share the GPUs":               "gpu",
		"Die Zertifikats-Prüfung":      "Prüfung",
		"Tune cert-manager":            "Cert Manager",
		"Restart checkout-api":         "checkout",
		"Stop the OOMKilled restarts":  "out of memory",
		"Fix the clock drift":          "NTP is out of sync",
		"Decommission the jump host":   "get rid of the bastion",
		"Raise maxConnections to 4000": "max connections",
	} {
		index := indexOf(similar.Doc{ID: "it", Task: task}, certificate)
		assert.Contains(t, index.Match(query, nil, 3), "it", "%q for %q", task, query)
	}
}

func TestASharedNameIsNotEnoughWhenTheRestDiffers(t *testing.T) {
	for _, name := range []string{"ledgerline", "audit-ledger-api", "audit_ledger_api", "AuditLedgerApi"} {
		index := indexOf(similar.Doc{ID: "it", Task: "Resolve the throttling in " + name})
		assert.Empty(t, index.Match("the swagger page of "+name+" lacks a logo", nil, 3), name)
		assert.NotEmpty(t, index.Match(name+" hits its rate limit", nil, 3), name)
		assert.NotEmpty(t, index.Match("hey, can we pick up what was left of the "+name+" thing from yesterday?", nil, 3), name)
	}
}

func TestATaskIsFoundBesideTheLogThatWasPastedWithIt(t *testing.T) {
	log := testrig.ReadFile(t, "testdata/pasted.txt")
	for _, task := range []string{"Hi!\r\nthe Kafka consumers are lagging:\r\n" + log, log + "\nwhy do the Kafka consumers lag?\nthanks"} {
		index := indexOf(similar.Doc{ID: "it", Task: task})
		assert.NotEmpty(t, index.Match("kafka is behind on the orders topic", nil, 3))
		assert.Empty(t, index.Match("write a Python linter for TOML templates", nil, 3))
	}
}

func TestATicketComesFirstAndHidesNothing(t *testing.T) {
	index := indexOf(certificate, similar.Doc{ID: "kafka", Task: "Resize the Kafka brokers"})
	require.Equal(t, []string{"cert", "kafka"}, index.Match("resize the Kafka brokers, as in PLAT-42", nil, 3))
}

func TestATicketIsFoundHoweverItIsTyped(t *testing.T) {
	index := indexOf(
		certificate,
		similar.Doc{ID: "blocked", Task: "Size the brokers", Summary: "Blocked by PLAT-42"},
		similar.Doc{ID: "named", Task: "OPS-7: drain the nodes"},
		similar.Doc{ID: "no ticket", Task: "WHY IS RDS SLOW IN US-EAST-1 AT NOON UTC-5"},
	)
	for _, query := range []string{"plat-42", "merge fix_plat-42-rotate", "feature/PLAT-42-502-errors", "https://example.com/browse/PLAT-42", "PLAT-42の続き"} {
		assert.Equal(t, []string{"cert"}, index.Match(query, nil, 3), query)
	}
	assert.Equal(t, []string{"named"}, index.Match("who reviews OPS-7 before the board sees the roadmap?", nil, 3))
	assert.Empty(t, index.Match("CREATE A QUEUE IN SA-EAST-1 FOR THE INVOICES", nil, 3))
	assert.Empty(t, index.Match("the invoice export starts at dawn UTC-5", nil, 3))
	assert.Empty(t, index.Match("renew the licence of the scanner on dev-ops-7", nil, 3))

	index.Add(similar.Doc{ID: "later", Task: "Size the cache after PLAT-42"})
	assert.Equal(t, []string{"cert", "later"}, index.Match("PLAT-42", nil, 3))
}

func TestMuchWorkOnOneSubjectDoesNotHideIt(t *testing.T) {
	index := indexOf(certificate)
	for i := range 40 {
		index.Add(similar.Doc{ID: fmt.Sprint(i), Task: "Upgrade Kafka to 3.7"})
		for _, query := range []string{"Upgrade Kafka to 3.7", "continue the Kafka work"} {
			require.Len(t, index.Match(query, nil, 3), min(i+1, 3), query)
		}
	}
}

func TestWhatAnyTwoPastesShareIsNotSharedWork(t *testing.T) {
	const traceback, pods = "Traceback (most recent call last):\n  File ", "$ kubectl get pods\nNAME        READY   STATUS    RESTARTS   AGE\n"
	for task, query := range map[string]string{
		"Review https://github.com/acme/infra/pull/412": "explain https://github.com/acme/infra/issues/9",
		"Lint /home/me/src/infra/vpc/routes.tf":         "proofread /home/me/src/infra/guide.md",
		traceback + "\"fonts.py\", line 3, in locate\nFileNotFoundError: DejaVuSans.ttf\ninvoices do not render as PDF": traceback +
			"\"hosts.py\", line 90, in region\nNoRegionError: specify a zone\nthe dynamic Ansible inventory is empty",
		pods + "coredns-1   0/1     Pending   0          5m\nwhy is coredns unschedulable after the taint?": pods +
			"vault-0     0/1     ImagePullBackOff   9   1h\nconsul-0    1/1     Terminating   0   8d\nthe registry mirror rejects our credentials",
	} {
		index := indexOf(similar.Doc{ID: "it", Task: task})
		assert.Empty(t, index.Match(query, nil, 3), query)
		assert.NotEmpty(t, index.Match("this again\n"+task, nil, 3), "the same paste is")
	}
}

func TestWeakEvidenceOffersNothing(t *testing.T) {
	index := indexOf(certificate, similar.Doc{ID: "user", Task: "Add a new user to the AWS account"}, similar.Doc{ID: "login", Task: "Fix the login page"})
	for query, why := range map[string]string{
		"renew the domain":          "one word on the same subject",
		"add a new alert":           "everyday words",
		"issuer":                    "one word that a summary mentions",
		"read the logs in Paris":    "not a login",
		"https://example.com/renew": "not TLS",
	} {
		assert.Empty(t, index.Match(query, nil, 3), why)
	}
}

func TestALongSummaryNeedsMoreInCommon(t *testing.T) {
	docs, _ := samples(t)
	doc := similar.Doc{ID: "it", Task: "Tidy up", Summary: "Saw a zebra and a giraffe."}
	require.NotEmpty(t, indexOf(doc).Match("zebra, lion, giraffe", nil, 3))
	for _, other := range docs[:20] {
		doc.Summary += other.Summary
	}
	require.Empty(t, indexOf(doc).Match("zebra, lion, giraffe", nil, 3))
}

func TestFaintWorkIsNotOfferedBesideAClearMatch(t *testing.T) {
	faint := similar.Doc{ID: "faint", Task: "Raise the ingress timeouts"}
	require.Equal(t, []string{"faint"}, indexOf(faint).Match("ingress certificate", nil, 3))
	require.Equal(t, []string{"cert"}, indexOf(faint, certificate).Match("ingress certificate", nil, 3))
}

func TestOtherLanguagesMatch(t *testing.T) {
	index := indexOf(
		similar.Doc{ID: "zh", Task: "更新入口网关的证书"},
		similar.Doc{ID: "ja", Task: "データベースのバックアップを復元する"},
		similar.Doc{ID: "ko", Task: "모니터링 대시보드를 추가"},
		similar.Doc{ID: "de", Task: "Die Überwachung für den Zahlungsdienst einrichten"},
		similar.Doc{ID: "ru", Task: "Настроить резервное копирование"},
	)
	for query, want := range map[string][]string{
		"入口网关证书又过期了":                         {"zh"},
		"ﾊﾞｯｸｱｯﾌﾟの復元をお願いします":                 {"ja"},
		"모니터링 대시보드가 느려요":                     {"ko"},
		"uberwachung im ZAHLUNGSDIENST":      {"de"},
		"резервное копирование не работает":  {"ru"},
		"请帮我清理磁盘":                            nil,
		"ログを削除する":                            nil,
		"Die Platte für den Server ist voll": nil,
	} {
		require.Equal(t, want, index.Match(query, nil, 3), query)
	}
}

func TestAPoliteOpeningIsNotSharedWork(t *testing.T) {
	for task, query := range map[string]string{
		"Kannst du bitte mal schauen, warum das Zertifikat abgelaufen ist?": "Kannst du mal schauen, warum die Festplatte voll ist?",
		"Czy możesz sprawdzić, dlaczego certyfikat wygasł?":                 "Czy możesz sprawdzić, dlaczego dysk jest pełny?",
		"¿Puedes revisar por qué ha caducado el certificado?":               "¿Puedes revisar por qué el disco está lleno?",
		"Посмотри, пожалуйста, почему истёк сертификат":                     "Посмотри, пожалуйста, почему диск заполнен",
		"请帮我看一下为什么证书过期了":                                                    "请帮我看一下为什么磁盘满了",
		"サーバーのメモリを増やす":                                                      "サーバーの時刻を確認して",
	} {
		assert.Empty(t, indexOf(similar.Doc{ID: "it", Task: task}).Match(query, nil, 3), query)
	}
}

func TestAddReplacesAndRemoveForgets(t *testing.T) {
	again := similar.Doc{ID: "again", Task: certificate.Task, Summary: certificate.Summary}
	index := indexOf(certificate, again)
	require.Equal(t, []string{"again", "cert"}, index.Match("rotate ingress certificate", nil, 3), "the later one wins a tie")
	require.Equal(t, []string{"again"}, index.Match("rotate ingress certificate", nil, 1))

	index.Add(similar.Doc{ID: "cert", Task: "Resize the Kafka brokers"})
	index.Remove("again")
	index.Remove("unknown")

	require.Empty(t, index.Match("rotate ingress certificate", nil, 3))
	require.Equal(t, []string{"cert"}, index.Match("kafka brokers", nil, 3))
}

func TestHindsightCountsByHowFarAScoreStandsOut(t *testing.T) {
	index := indexOf(certificate)
	recalled := func(background, score float64) []similar.Recalled {
		list := []similar.Recalled{{ID: "cert", Semantic: score}, {ID: "not indexed", Semantic: 1}}
		for i := range 12 {
			list = append(list, similar.Recalled{ID: fmt.Sprint(i), Semantic: background})
		}
		return list
	}
	const reworded = "browsers say that the site is not secure"

	require.Equal(t, []string{"cert"}, index.Match(reworded, recalled(0.1, 0.8), 3))
	require.Empty(t, index.Match(reworded, recalled(0.78, 0.8), 3), "a model that rates everything as close")
	require.Empty(t, index.Match(reworded, recalled(0.1, 0.8)[:1], 3), "nothing to compare with")
	require.Equal(t, []string{"cert"}, index.Match(reworded, []similar.Recalled{{ID: "cert", Semantic: 0.6}, {ID: "other", Semantic: 0.1}}, 3))
	require.Empty(t, index.Match("the ingress issuer in Frankfurt", recalled(0.1, 0.1), 3), "shared words, but no closer than the rest")
	require.Equal(t, []string{"cert"}, index.Match("the ingress issuer in Frankfurt", recalled(0.1, 0.1)[:4], 3), "too few scores to doubt the words")
	const faint = "the issuer in Frankfurt"
	require.Empty(t, index.Match(faint, nil, 3))
	require.Empty(t, index.Match(reworded, recalled(0.1, 0.5), 3))
	require.Equal(t, []string{"cert"}, index.Match(faint, recalled(0.1, 0.5), 3), "neither is enough alone")
	outlier := append(recalled(0.78, 0.8), similar.Recalled{ID: "outlier", Semantic: 0.1})
	require.Empty(t, index.Match(reworded, outlier, 3), "one distant summary is not the background")
	pasted := "the ingress issuer in Frankfurt\n" + testrig.ReadFile(t, "testdata/pasted.txt")
	require.Equal(t, []string{"cert"}, index.Match(pasted, recalled(0.1, 0.1), 3), "the model saw mostly the log")
	require.Equal(t, []string{"cert"}, index.Match("rotate ingress certificate", recalled(0.1, 0.8)[1:], 3), "not retained yet")
	require.Equal(t, []string{"cert"}, index.Match("any news on PLAT-42?", recalled(0.1, 0.1), 3), "a ticket means nothing to a model")
}

// samples returns realistic documents, and a message for each.
func samples(t testrig.T) (docs []similar.Doc, messages []string) {
	for _, set := range labelledSets(t, "tuning") {
		for _, work := range set.Work {
			docs = append(docs, similar.Doc{ID: work.Task, Task: work.Task, Summary: strings.Join(work.Outcomes, "\n")})
			messages = append(messages, work.Reworded)
		}
	}
	return docs, messages
}

func TestIndexEqualsOneBuiltAfresh(t *testing.T) {
	docs, messages := samples(t)
	rapid.Check(t, func(t *rapid.T) {
		index := similar.NewIndex()
		var kept []similar.Doc
		for _, step := range rapid.SliceOfN(rapid.IntRange(0, 99), 0, 20).Draw(t, "steps") {
			doc := similar.Doc{ID: fmt.Sprint(step % 5), Task: docs[step%7].Task, Summary: docs[step%7].Summary}
			kept = slices.DeleteFunc(kept, func(d similar.Doc) bool { return d.ID == doc.ID })
			if step%3 == 0 {
				index.Remove(doc.ID)
			} else {
				index.Add(doc)
				kept = append(kept, doc)
			}
		}
		query := rapid.SampledFrom(messages[:7]).Draw(t, "message") + " " + rapid.String().Draw(t, "noise")
		require.Equal(t, indexOf(kept...).Match(query, nil, 3), index.Match(query, nil, 3))
	})
}

func TestIndexIsSafeForConcurrentUse(t *testing.T) {
	index := indexOf(certificate)
	var workers sync.WaitGroup
	for i := range 8 {
		workers.Go(func() {
			for range 200 {
				index.Add(similar.Doc{ID: fmt.Sprint(i), Task: certificate.Task, Summary: certificate.Summary})
				index.Match("ingress certificate", nil, 3)
				index.Remove(fmt.Sprint(i))
			}
		})
	}
	workers.Wait()
	require.Equal(t, []string{"cert"}, index.Match("ingress certificate", nil, 3))
}

// manyDocs recombines the labelled sets' tasks and summaries.
func manyDocs(b *testing.B) []similar.Doc {
	docs, _ := samples(b)
	random := rand.New(rand.NewPCG(1, 1))
	pick := func() similar.Doc { return docs[random.IntN(len(docs))] }
	many := make([]similar.Doc, 10_000)
	for i := range many {
		many[i] = similar.Doc{ID: fmt.Sprint(i), Task: pick().Task, Summary: fmt.Sprint(pick().Summary, " ", pick().Summary, " OPS-", i)}
	}
	return many
}

func BenchmarkIndex10000(b *testing.B) {
	docs := manyDocs(b)
	_, messages := samples(b)
	index := indexOf(docs...)
	b.Run("build", func(b *testing.B) {
		for b.Loop() {
			indexOf(docs...)
		}
	})
	b.Run("match", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			index.Match(messages[i%len(messages)], nil, 3)
		}
	})
	b.Run("match-1MB", func(b *testing.B) {
		var query strings.Builder
		for i := 0; query.Len() < 1<<20; i++ {
			query.WriteString(docs[i].Summary)
		}
		for b.Loop() {
			index.Match(query.String(), nil, 3)
		}
	})
}
