package change_test

import (
	"crypto/rand"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"ngn/internal/atlassian"
	"ngn/internal/change"
	"ngn/internal/confluence"
	"ngn/internal/fault"
	"ngn/internal/jira"
	"ngn/internal/testrig"
	"ngn/internal/testrig/fakeatlassian"
)

const awkwardBody = "Safe to delete.\n\n- <pod-name> & \"quotes\" 🔥\n- [a link](https://example.com/?a=1&b=2)\n\n```xml\n<![CDATA[ a ]]> b\n```\n\n| Host | State |\n| --- | --- |\n| db-1 | up |"

// TestYourOwnSite writes a ticket and a page to a real site, and leaves them there. docs/approvals.md says how to run it.
func TestYourOwnSite(t *testing.T) {
	setting := func(name string) string { return os.Getenv("NGN_TEST_SITE_" + name) }
	if setting("URL") == "" {
		t.Skip("set NGN_TEST_SITE_URL to run this against your own Atlassian site")
	}
	require.NotEmpty(t, setting("PROJECT")+setting("SPACE"), "set NGN_TEST_SITE_PROJECT, NGN_TEST_SITE_SPACE or both")
	options := atlassian.Options{URL: setting("URL"), Credentials: func() atlassian.Credentials {
		return atlassian.Credentials{Email: setting("EMAIL"), Token: setting("TOKEN")}
	}}
	exercise(t, options, setting("PROJECT"), setting("SPACE"), setting("STATUS"))
}

func TestTheStandInPassesTheTestForARealSite(t *testing.T) {
	site := fakeatlassian.Start(t)
	site.AddIssue(fakeatlassian.Issue{Type: "Epic"})
	exercise(t, site.Options(), "OPS", fakeatlassian.Space, "Done")
	require.Len(t, site.Writes(), 6)
}

func TestAChangeNeverFollowsTheSettingsToAnotherSite(t *testing.T) {
	first, second := fakeatlassian.Start(t), fakeatlassian.Start(t)
	content, err := connect(t, first.Options()).Plan(t.Context(), change.Request{Kind: change.Ticket, Project: "OPS", Summary: "Here"})
	require.NoError(t, err)
	_, err = connect(t, second.Options()).Write(t.Context(), content, "marker")
	require.Equal(t, fault.Refused, fault.KindOf(err))
	require.Empty(t, second.Writes())
}

func connect(t *testing.T, options atlassian.Options) (sites change.Sites) {
	t.Helper()
	var err error
	sites.Jira, err = jira.New(options)
	require.NoError(t, err)
	sites.Confluence, err = confluence.New(options)
	require.NoError(t, err)
	sites.Label = "ngn-test"
	return sites
}

// exercise makes each kind of change, and finds it again by its marker as after a lost answer.
func exercise(t *testing.T, options atlassian.Options, project, space, status string) {
	sites, title := connect(t, options), `ngn test <`+rand.Text()[:6]+`> & "quotes" 🔥`
	write := func(t *testing.T, request change.Request) string {
		content, err := sites.Plan(t.Context(), request)
		require.NoError(t, err)
		marker, since := "test-"+strings.ToLower(rand.Text()), time.Now()
		receipt, err := sites.Write(t.Context(), content, marker)
		require.NoError(t, err)
		t.Logf("%s: %s", content.Title(), receipt.URL)
		require.NoError(t, sites.Complete(t.Context(), content, receipt.Key))
		testrig.Await(t, "the marker to be found", func() bool {
			again, found, err := sites.Find(t.Context(), content, marker, since)
			require.NoError(t, err)
			return found && again == receipt
		})
		return receipt.Key
	}
	if project != "" {
		t.Run("jira", func(t *testing.T) {
			epics, err := sites.Jira.Epics(t.Context(), project)
			require.NoError(t, err)
			ticket := change.Request{Kind: change.Ticket, Project: project, Summary: title, Body: awkwardBody}
			if len(epics.Issues) > 0 {
				ticket.Epic = epics.Issues[0].Key
			}
			key := write(t, ticket)
			write(t, change.Request{Kind: change.Comment, Key: key, Body: awkwardBody})
			if status != "" {
				write(t, change.Request{Kind: change.Transition, Key: key, To: status})
			}
			detail, err := sites.Jira.Read(t.Context(), key)
			require.NoError(t, err)
			require.Equal(t, title, detail.Summary)
			require.Equal(t, 2, strings.Count(detail.Text(), awkwardBody), detail.Text())
		})
	}
	if space != "" {
		t.Run("confluence", func(t *testing.T) {
			id := write(t, change.Request{Kind: change.Page, Space: space, Title: title, Body: awkwardBody})
			write(t, change.Request{Kind: change.Section, Page: id, Title: "Added", Body: awkwardBody})
			_, text, err := sites.Confluence.Read(t.Context(), id)
			require.NoError(t, err)
			require.Equal(t, awkwardBody+"\n\n## Added\n\n"+awkwardBody, text)
			testrig.Await(t, "the page to be listed by its label", func() bool {
				listing, err := sites.Confluence.Labelled(t.Context(), sites.Label, 1)
				require.NoError(t, err)
				return len(listing.Pages) == 1 && listing.Pages[0].ID == id
			})
		})
	}
}
