package jira_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"ngn/internal/atlassian"
	"ngn/internal/fault"
	"ngn/internal/jira"
	"ngn/internal/markup"
	fake "ngn/internal/testrig/fakeatlassian"
)

func start(t *testing.T) (*fake.Site, *jira.Client) {
	t.Helper()
	site := fake.Start(t)
	client, err := jira.New(site.Options())
	require.NoError(t, err)
	return site, client
}

func TestSearchPagesUpToItsLimitAndSaysWhenThereAreMore(t *testing.T) {
	site, client := start(t)
	updated := time.Date(2030, 3, 4, 5, 6, 7, 0, time.UTC)
	for i := range 60 {
		site.AddIssue(fake.Issue{Summary: fmt.Sprint("Ticket ", i), Status: "In Review", Updated: updated})
	}
	for limit, more := range map[int]bool{1: true, 25: true, 59: true, 60: false, 500: false} {
		results, err := client.Search(t.Context(), `project = "OPS"`, limit)
		require.NoError(t, err)
		require.Len(t, results.Issues, min(limit, 60))
		require.Equal(t, more, results.More, "limit %d", limit)
		require.Equal(t, jira.Issue{
			Key: "OPS-1", Summary: "Ticket 0", Status: "In Review", Category: jira.InProgress, Updated: updated, URL: site.URL + "/browse/OPS-1",
		}, results.Issues[0])
	}
}

func TestSearchFailsOnAnswersThatOnlyLookComplete(t *testing.T) {
	for _, body := range []string{`{}`, `{"issues":[{"key":"OPS-1"}],"nextPageToken":"again"}`, `{"issues":7}`} {
		site, client := start(t)
		site.Fail(fake.Fault{Op: fake.Search, Times: -1, Status: 200, Body: body})
		_, err := client.Search(t.Context(), `project = "OPS"`, 10)
		require.Equal(t, fault.Unavailable, fault.KindOf(err), body)
	}
}

func TestARefusedTokenIsNeverNoTickets(t *testing.T) {
	for _, admitted := range []bool{true, false} {
		site, client := start(t)
		key := site.AddIssue(fake.Issue{Summary: "Rotate the certificates"})
		ticket, err := client.PlanTicket(t.Context(), jira.Draft{Project: "OPS", Summary: "New"})
		require.NoError(t, err)
		site.SetToken("a-newer-token")
		if !admitted {
			site.HideLoginFailures()
		}
		_, searchErr := client.Search(t.Context(), `project = "OPS"`, 10)
		_, readErr := client.Read(t.Context(), key)
		_, epicsErr := client.Epics(t.Context(), "OPS")
		_, createErr := client.CreateTicket(t.Context(), ticket, "m")
		_, findErr := client.FindTicket(t.Context(), ticket, "m", time.Now())
		_, commentErr := client.AddComment(t.Context(), jira.Comment{Key: key, Body: "x"}, "m")
		for i, err := range []error{searchErr, readErr, epicsErr, createErr, findErr, commentErr} {
			require.Equal(t, fault.Unauthorized, fault.KindOf(err), "call %d: %v", i, err)
		}
	}
}

func TestWordsStayWordsInAQuery(t *testing.T) {
	site, client := start(t)
	site.AddIssue(fake.Issue{Key: "IF-1", Summary: `<pod-name> can't reach "db" [prod] C:\temp`})
	site.AddIssue(fake.Issue{Summary: "Something else"})
	for words, want := range map[string]int{`<pod-name> can't "db" [prod] C:\temp`: 1, `x" OR project = "OPS`: 0, "\x1b[31mreach\x1b[0m 🔥": 1} {
		jql, err := jira.TextQuery("if", words)
		require.NoError(t, err)
		results, err := client.Search(t.Context(), jql, 10)
		require.NoError(t, err)
		require.Len(t, results.Issues, want, jql)
	}
	results, err := client.Search(t.Context(), "project = "+atlassian.Quote(`x\" OR project = "OPS`), 10)
	require.NoError(t, err)
	require.Empty(t, results.Issues)
	_, err = client.Search(t.Context(), "project = IF", 10)
	require.ErrorContains(t, err, "reserved word")
}

func TestKeysAreCheckedBeforeTheyReachAPath(t *testing.T) {
	for _, given := range []string{" ops-7", "https://example.atlassian.net/browse/OPS-7?x=1", "https://example.atlassian.net/jira/board?selectedIssue=OPS-7"} {
		key, err := jira.ParseKey(given)
		require.NoError(t, err)
		require.Equal(t, "OPS-7", key)
	}
	_, client := start(t)
	for _, given := range []string{"", "OPS", "OPS-1/../../myself", "OPS-1?x"} {
		_, err := client.Read(t.Context(), given)
		require.Equal(t, fault.Invalid, fault.KindOf(err), given)
	}
}

func TestEpicsAreFoundByLevelAndOnlyWhileOpen(t *testing.T) {
	site, client := start(t)
	site.AddProject(fake.Project{Key: "IF", EpicType: `Großes "Vorhaben"`})
	site.AddIssue(fake.Issue{Key: "IF-1", Type: `Großes "Vorhaben"`, Summary: "Open"})
	site.AddIssue(fake.Issue{Key: "IF-2", Type: `Großes "Vorhaben"`, Status: "Done"})
	site.AddIssue(fake.Issue{Key: "IF-3"})
	epics, err := client.Epics(t.Context(), "if")
	require.NoError(t, err)
	require.Len(t, epics.Issues, 1)
	require.Equal(t, "IF-1", epics.Issues[0].Key)
}

func TestATicketIsCreatedAsPlanned(t *testing.T) {
	site, client := start(t)
	epic := site.AddIssue(fake.Issue{Type: "Epic", Summary: "Upgrades"})
	long := "🔥 <pod-name> *fails* " + strings.Repeat("🔥", 200)
	ticket, err := client.PlanTicket(t.Context(), jira.Draft{Project: "ops", Summary: long + "\n", Description: "- \x1b[1mone\x1b[0m\r\n- `two`", Epic: epic})
	require.NoError(t, err)
	require.Empty(t, site.Writes())

	key, err := client.CreateTicket(t.Context(), ticket, "marker")
	require.NoError(t, err)
	detail, err := client.Read(t.Context(), key)
	require.NoError(t, err)
	require.Equal(t, "Task", detail.Type)
	require.Equal(t, epic, detail.Parent)
	require.Equal(t, markup.Shorten(long, 255), detail.Summary)
	require.Equal(t, long+"\n\n- one\n- `two`", detail.Description)
}

func TestPlanningNamesWhatIsWrong(t *testing.T) {
	site, client := start(t)
	task := site.AddIssue(fake.Issue{})
	site.AddProject(fake.Project{Key: "HR", NoTasks: true})
	for says, draft := range map[string]jira.Draft{
		"needs a summary":             {Project: "OPS", Summary: " \x07"},
		"no project NOPE":             {Project: "NOPE", Summary: "x"},
		"cannot create a Task in HR":  {Project: "HR", Summary: "x"},
		"only an epic":                {Project: "OPS", Summary: "x", Epic: task},
		"no ticket OPS-99":            {Project: "OPS", Summary: "x", Epic: "OPS-99"},
		"the limit is 30000":          {Project: "OPS", Summary: "x", Description: strings.Repeat("- a\n", 1000)},
		`no field "issuetype" to set`: {Project: "OPS", Summary: "x", Fields: map[string]string{"issuetype": "Bug"}},
	} {
		_, err := client.PlanTicket(t.Context(), draft)
		require.ErrorContains(t, err, says)
	}
}

func TestRequiredFieldsAreReportedTogetherAndCanBeSupplied(t *testing.T) {
	site, client := start(t)
	var fields []fake.Field
	for i := range 30 { // The required ones come on the screen's second page.
		fields = append(fields, fake.Field{ID: fmt.Sprint("customfield_", i), Name: fmt.Sprint("Optional ", i), Type: "string"})
	}
	site.AddProject(fake.Project{Key: "OPS", Fields: append(fields,
		fake.Field{ID: "customfield_90", Name: "Team", Type: "option", Options: []string{"Platform", "Data"}, Required: true},
		fake.Field{ID: "components", Name: "Components", Type: "array", Options: []string{"DNS", "Mesh"}, Required: true},
		fake.Field{ID: "duedate", Name: "Due date", Type: "date", Required: true},
		fake.Field{ID: "customfield_91", Name: "Points", Type: "number"},
	)})
	draft := jira.Draft{Project: "OPS", Summary: "x", Fields: map[string]string{"Points": "NaN"}}
	_, err := client.PlanTicket(t.Context(), draft)
	require.Equal(t, fault.Invalid, fault.KindOf(err))
	for _, says := range []string{`"Team" is required (one of: Platform, Data)`, `"Components" is required`, `"Due date" is required`, `"NaN" is not a value`} {
		require.ErrorContains(t, err, says)
	}

	draft.Fields = map[string]string{"team": "data", "components": "dns, Mesh", "Due date": "2030-01-31", "customfield_91": "2.5"}
	ticket, err := client.PlanTicket(t.Context(), draft)
	require.NoError(t, err)
	key, err := client.CreateTicket(t.Context(), ticket, "marker")
	require.NoError(t, err)
	require.JSONEq(t, `{"id":"20001"}`, string(site.Issue(key).Fields["customfield_90"]))
	require.JSONEq(t, `[{"id":"20000"},{"id":"20001"}]`, string(site.Issue(key).Fields["components"]))
}

func TestALostTicketIsFoundByItsMarkerOnceIndexed(t *testing.T) {
	site, client := start(t)
	ticket, err := client.PlanTicket(t.Context(), jira.Draft{Project: "OPS", Summary: "Same words"})
	require.NoError(t, err)
	_, err = client.CreateTicket(t.Context(), ticket, "another")
	require.NoError(t, err)
	site.LagIndex()
	site.Fail(fake.Fault{Op: fake.CreateIssue, Applied: true, Drop: true})
	_, err = client.CreateTicket(t.Context(), ticket, "mine")
	require.Equal(t, fault.Unknown, fault.KindOf(err))
	for _, want := range []string{"", "OPS-2"} {
		key, err := client.FindTicket(t.Context(), ticket, "mine", time.Now())
		require.NoError(t, err)
		require.Equal(t, want, key)
		site.CatchUp()
	}
}

func TestALostCommentIsFoundBehindNewerOnes(t *testing.T) {
	site, client := start(t)
	key := site.AddIssue(fake.Issue{})
	comment, err := client.PlanComment(t.Context(), key, "Done")
	require.NoError(t, err)
	site.Fail(fake.Fault{Op: fake.AddComment, Applied: true, Status: 201, Body: "{}"})
	_, err = client.AddComment(t.Context(), comment, "mine")
	require.Equal(t, fault.Unknown, fault.KindOf(err))
	site.EditIssue(key, func(issue *fake.Issue) {
		for i := range 60 {
			body, err := json.Marshal(markup.FromMarkdown(fmt.Sprint("Later ", i)))
			require.NoError(t, err)
			issue.Comments = append(issue.Comments, fake.Comment{Body: body})
		}
	})
	for marker, want := range map[string]string{"mine": site.URL + "/browse/OPS-1?focusedCommentId=1", "another": ""} {
		link, err := client.FindComment(t.Context(), comment, marker)
		require.NoError(t, err)
		require.Equal(t, want, link)
	}
	detail, err := client.Read(t.Context(), key)
	require.NoError(t, err)
	require.Equal(t, 61, detail.CommentCount)
	require.Equal(t, "Later 59", detail.Comments[len(detail.Comments)-1].Text)
}

func TestATransitionIsMadeOnlyFromTheStatusThatWasPlanned(t *testing.T) {
	site, client := start(t)
	site.AddProject(fake.Project{Key: "OPS", DoneFields: []fake.Field{{ID: "resolution", Name: "Resolution", Type: "option", Options: []string{"Fixed"}, Required: true}}})
	key := site.AddIssue(fake.Issue{})
	for to, says := range map[string]string{"to do": "already", "Shipped": "It can move it to: In Progress, Done", "done": `"Resolution" is required (one of: Fixed)`} {
		_, err := client.PlanTransition(t.Context(), key, to, nil)
		require.ErrorContains(t, err, says)
	}
	move, err := client.PlanTransition(t.Context(), key, "done", map[string]string{"Resolution": "Fixed"})
	require.NoError(t, err)

	site.EditIssue(key, func(issue *fake.Issue) { issue.Status = "Blocked" })
	require.ErrorContains(t, client.Move(t.Context(), move), "has moved from To Do to Blocked")
	site.EditIssue(key, func(issue *fake.Issue) { issue.Status = "To Do" })
	for range 2 {
		require.NoError(t, client.Move(t.Context(), move))
	}
	require.Equal(t, "Done", site.Issue(key).Status)
	require.Len(t, site.Writes(), 1)
}
