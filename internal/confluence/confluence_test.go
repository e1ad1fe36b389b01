package confluence_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"ngn/internal/confluence"
	"ngn/internal/fault"
	fake "ngn/internal/testrig/fakeatlassian"
)

const runbook = `<p>By&nbsp;hand</p><ac:structured-macro ac:name="toc" ac:schema-version="1" ac:macro-id="7"><ac:parameter ac:name="maxLevel">2</ac:parameter></ac:structured-macro>`

func start(t *testing.T) (*fake.Site, *confluence.Client) {
	t.Helper()
	site := fake.Start(t)
	client, err := confluence.New(site.Options())
	require.NoError(t, err)
	return site, client
}

func planSection(t *testing.T, client *confluence.Client, id string) confluence.Section {
	t.Helper()
	section, err := client.PlanSection(t.Context(), id, "Fix for <pod-name> *today*", "Restart it.")
	require.NoError(t, err)
	return section
}

func TestLabelledPagesAreListedAcrossCursors(t *testing.T) {
	site, client := start(t)
	site.AddPage(fake.Page{Title: "Unlabelled"})
	for i := range 60 {
		site.AddPage(fake.Page{Title: fmt.Sprint("Page ", i), Labels: []string{"ngn-agent"}})
	}
	for limit, more := range map[int]bool{30: true, 60: false, 100: false} {
		listing, err := client.Labelled(t.Context(), "NGN-Agent", limit)
		require.NoError(t, err)
		require.Len(t, listing.Pages, min(limit, 60))
		require.Equal(t, more, listing.More)
		require.Equal(t, "Page 59", listing.Pages[0].Title)
	}
	listing, err := client.Labelled(t.Context(), `it's"quoted\`, 10)
	require.NoError(t, err)
	require.Empty(t, listing.Pages)

	site.SetToken("a-newer-token")
	_, err = client.Labelled(t.Context(), "ngn-agent", 10)
	require.Equal(t, fault.Unauthorized, fault.KindOf(err))
}

func TestPagesAreNamedByNumberOrLink(t *testing.T) {
	for _, given := range []string{"123", "https://example.atlassian.net/wiki/spaces/ENG/pages/123/Run+book", "https://example.atlassian.net/wiki/pages/viewpage.action?pageId=123"} {
		id, err := confluence.ParseID(given)
		require.NoError(t, err)
		require.Equal(t, "123", id)
	}
	for _, given := range []string{"", "../spaces", "Runbook 123"} {
		_, err := confluence.ParseID(given)
		require.Equal(t, fault.Invalid, fault.KindOf(err))
	}
}

func TestAPageIsCreatedOnceAndNeverAdoptsAStrangers(t *testing.T) {
	site, client := start(t)
	draft := confluence.Draft{Space: "eng", Title: `"Q&A" <pod-name> 🔥`, Body: "```xml\n<![CDATA[x]]>\n```", Label: "ngn-agent"}
	page, err := client.PlanPage(t.Context(), draft)
	require.NoError(t, err)
	site.Fail(fake.Fault{Op: fake.CreatePage, Applied: true, Status: 502})
	_, err = client.CreatePage(t.Context(), page, "mine")
	require.Equal(t, fault.Unknown, fault.KindOf(err))

	id, err := client.FindPage(t.Context(), page, "mine")
	require.NoError(t, err)
	again, err := client.CreatePage(t.Context(), page, "mine")
	require.NoError(t, err)
	require.Equal(t, id, again)
	_, err = client.CreatePage(t.Context(), page, "another")
	require.ErrorContains(t, err, "A page with this title already exists")
	_, err = client.PlanPage(t.Context(), draft)
	require.ErrorContains(t, err, "already has that title")
	require.Len(t, site.Pages(), 1)

	ref, text, err := client.Read(t.Context(), id)
	require.NoError(t, err)
	require.Equal(t, draft.Title, ref.Title)
	require.Equal(t, draft.Body, text)
}

func TestASectionKeepsWhatIsThereAndAnEditMadeMeanwhile(t *testing.T) {
	site, client := start(t)
	id := site.AddPage(fake.Page{Title: "Runbook", Body: runbook})
	section := planSection(t, client, id)
	site.Fail(fake.Fault{Op: fake.UpdatePage, Before: func() {
		site.EditPage(id, func(page *fake.Page) { page.Title, page.Body = "Renamed", page.Body+"<p>Meanwhile</p>" })
	}})
	for range 2 {
		require.NoError(t, client.AddSection(t.Context(), section, "mine"))
	}
	page := site.Page(id)
	require.Equal(t, "Renamed", page.Title)
	require.True(t, strings.HasPrefix(page.Body, runbook+"<p>Meanwhile</p><h2>Fix for &lt;pod-name&gt; *today*</h2><p>Restart it.</p>"), page.Body)
	require.Equal(t, 1, strings.Count(page.Body, "Restart it."))
}

func TestASectionWaitsForUnpublishedEdits(t *testing.T) {
	site, client := start(t)
	id := site.AddPage(fake.Page{Title: "Runbook", Body: "<p>Old</p>", Draft: "<p>Old and half a thought</p>"})
	section := planSection(t, client, id)
	err := client.AddSection(t.Context(), section, "mine")
	require.Equal(t, fault.Unavailable, fault.KindOf(err))
	require.ErrorContains(t, err, "unpublished edits")
	require.Empty(t, site.Writes())

	site.EditPage(id, func(page *fake.Page) { page.Draft = `<p local-id="1">Old</p>` })
	require.NoError(t, client.AddSection(t.Context(), section, "mine"))
}

func TestASectionGoesInsideALayout(t *testing.T) {
	site, client := start(t)
	columns := `<ac:layout><ac:layout-section ac:type="two_equal"><ac:layout-cell><p>Left</p></ac:layout-cell><ac:layout-cell /></ac:layout-section>`
	id := site.AddPage(fake.Page{Title: "Runbook", Body: columns + "</ac:layout>"})
	require.NoError(t, client.AddSection(t.Context(), planSection(t, client, id), "mine"))
	require.True(t, strings.HasPrefix(site.Page(id).Body, columns+`<ac:layout-section ac:type="single">`))
	require.True(t, strings.HasSuffix(site.Page(id).Body, "</ac:layout>"))
}

func TestAPageThatCameWithoutItsBodyIsNeverSaved(t *testing.T) {
	site, client := start(t)
	id := site.AddPage(fake.Page{Title: "Runbook", Body: runbook})
	section := planSection(t, client, id)
	site.Fail(fake.Fault{Op: fake.GetPage, Status: 200, Body: `{"id":"` + id + `","status":"current","title":"Runbook","version":{"number":1},"body":{}}`})
	require.Equal(t, fault.Unavailable, fault.KindOf(client.AddSection(t.Context(), section, "mine")))
	require.Empty(t, site.Writes())
}
