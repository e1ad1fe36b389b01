package similar_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"ngn/internal/similar"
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

var certificate = similar.Doc{ID: "cert", Text: "Rotate the ingress TLS certificate\nPLAT-42. Fixed the production cluster's issuer."}

func TestOneDocumentIsOfferedOnlyWhenRelated(t *testing.T) {
	index := indexOf(certificate)
	for _, query := range []string{
		"rotating the SSL certs", "where are we with PLAT-42, if you have a moment to remind me before the planning meeting?",
		"the ingress certificate needs rotating:\n" + strings.Repeat("x509: expired\n", 1<<17),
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

func TestOtherLanguagesMatch(t *testing.T) {
	index := indexOf(
		similar.Doc{ID: "zh", Text: "更新入口网关的证书"},
		similar.Doc{ID: "ja", Text: "データベースのバックアップを復元する"},
		similar.Doc{ID: "ko", Text: "모니터링 대시보드를 추가"},
		similar.Doc{ID: "de", Text: "Die Überwachung für den Zahlungsdienst einrichten"},
		similar.Doc{ID: "ru", Text: "Настроить резервное копирование"},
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

func TestAddReplacesAndRemoveForgets(t *testing.T) {
	again := similar.Doc{ID: "again", Text: certificate.Text}
	index := indexOf(certificate, again)
	require.Equal(t, []string{"again", "cert"}, index.Match("rotate ingress certificate", nil, 3), "the later one wins a tie")
	require.Equal(t, []string{"again"}, index.Match("rotate ingress certificate", nil, 1))

	index.Add(similar.Doc{ID: "cert", Text: "Resize the Kafka brokers"})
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
	require.Equal(t, []string{"cert"}, index.Match("rotate ingress certificate", recalled(0.1, 0.8)[1:], 3), "not retained yet")
	require.Equal(t, []string{"cert"}, index.Match("any news on PLAT-42?", recalled(0.1, 0.1), 3), "a ticket means nothing to a model")
}

func TestIndexEqualsOneBuiltAfresh(t *testing.T) {
	docs, questions := labelledSet(t)
	rapid.Check(t, func(t *rapid.T) {
		index := similar.NewIndex()
		var kept []similar.Doc
		for _, step := range rapid.SliceOfN(rapid.IntRange(0, 99), 0, 20).Draw(t, "steps") {
			doc := similar.Doc{ID: fmt.Sprint(step % 5), Text: docs[step%7].Text}
			kept = slices.DeleteFunc(kept, func(d similar.Doc) bool { return d.ID == doc.ID })
			if step%3 == 0 {
				index.Remove(doc.ID)
			} else {
				index.Add(doc)
				kept = append(kept, doc)
			}
		}
		query := rapid.SampledFrom(questions[:14]).Draw(t, "question").text + " " + rapid.String().Draw(t, "noise")
		require.Equal(t, indexOf(kept...).Match(query, nil, 3), index.Match(query, nil, 3))
	})
}

func TestIndexIsSafeForConcurrentUse(t *testing.T) {
	index := indexOf(certificate)
	var workers sync.WaitGroup
	for i := range 8 {
		workers.Go(func() {
			for range 200 {
				index.Add(similar.Doc{ID: fmt.Sprint(i), Text: certificate.Text})
				index.Match("ingress certificate", nil, 3)
				index.Remove(fmt.Sprint(i))
			}
		})
	}
	workers.Wait()
	require.Equal(t, []string{"cert"}, index.Match("ingress certificate", nil, 3))
}

// manyDocs recombines the labelled set's tasks and summaries.
func manyDocs(b *testing.B) []similar.Doc {
	docs, _ := labelledSet(b)
	random := rand.New(rand.NewPCG(1, 1))
	many := make([]similar.Doc, 10_000)
	for i := range many {
		many[i] = similar.Doc{ID: fmt.Sprint(i), Text: fmt.Sprint(docs[random.IntN(len(docs))].Text, " ", docs[random.IntN(len(docs))].Text, " OPS-", i)}
	}
	return many
}

func BenchmarkIndex10000(b *testing.B) {
	docs := manyDocs(b)
	_, questions := labelledSet(b)
	index := indexOf(docs...)
	b.Run("build", func(b *testing.B) {
		for b.Loop() {
			indexOf(docs...)
		}
	})
	b.Run("match", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			index.Match(questions[i%len(questions)].text, nil, 3)
		}
	})
	b.Run("match-1MB", func(b *testing.B) {
		var query strings.Builder
		for i := 0; query.Len() < 1<<20; i++ {
			query.WriteString(docs[i].Text)
		}
		for b.Loop() {
			index.Match(query.String(), nil, 3)
		}
	})
}
