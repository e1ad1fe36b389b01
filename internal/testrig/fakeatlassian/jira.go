package fakeatlassian

import (
	"net/http"
	"slices"
	"strconv"
	"strings"
)

const taskTypeID = "10001"

func (s *Site) routeJira() {
	s.route(Myself, myself)
	s.route(Search, s.search, "jql", "fields", "properties", "maxResults", "nextPageToken")
	s.route(GetProject, s.inProject(getProject))
	s.route(IssueTypes, s.inProject(issueTypes), "startAt", "maxResults")
	s.route(CreateScreen, s.inProject(createScreen), "startAt", "maxResults")
	s.route(CreateIssue, s.createIssue)
	s.route(GetIssue, s.onIssue(func(c call, issue *Issue) answer { return answer{http.StatusOK, s.wireIssue(issue, c)} }), "fields", "properties")
	s.route(GetComments, s.onIssue(getComments), "startAt", "maxResults", "orderBy", "expand")
	s.route(AddComment, s.onIssue(addComment))
	s.route(Transitions, s.onIssue(s.transitions), "expand")
	s.route(MoveIssue, s.onIssue(s.moveIssue))
	s.routes.HandleFunc("/rest/api/{version}/search", func(w http.ResponseWriter, _ *http.Request) {
		send(w, jiraError(http.StatusGone, "This API has been removed. Use /rest/api/3/search/jql (CHANGE-2046)."))
	})
}

func jiraError(status int, message string) answer {
	return answer{status, object{"errorMessages": []string{message}, "errors": object{}}}
}

func myself(c call) answer {
	if !c.signedIn {
		return answer{http.StatusUnauthorized, "Client must be authenticated to access this resource."}
	}
	return answer{http.StatusOK, object{"accountId": accountID, "displayName": Account, "emailAddress": Email, "active": true}}
}

func (s *Site) search(c call) answer {
	parameters := c.URL.Query()
	q, err := parseQuery(parameters.Get("jql"), new(Issue).record())
	if err != nil {
		return jiraError(http.StatusBadRequest, "Error in the JQL Query: "+err.Error())
	}
	visible := slices.DeleteFunc(slices.Clone(s.issues), func(issue *Issue) bool { return issue.unindexed || !c.signedIn })
	part, _, next := window(run(q, visible, (*Issue).record), strings.TrimPrefix(parameters.Get("nextPageToken"), "after+"), parameters.Get("maxResults"))
	issues := []object{}
	for _, issue := range part {
		issues = append(issues, s.wireIssue(issue, c))
	}
	page := object{"issues": issues, "isLast": next == 0}
	if next > 0 {
		page["nextPageToken"] = "after+" + strconv.Itoa(next)
	}
	return answer{http.StatusOK, page}
}

func (s *Site) inProject(handler func(call, *Project) answer) func(call) answer {
	return func(c call) answer {
		project := s.projects[c.PathValue("project")]
		if project == nil || !c.signedIn {
			return jiraError(http.StatusNotFound, "No project could be found with key '"+c.PathValue("project")+"'.")
		}
		return handler(c, project)
	}
}

func (s *Site) onIssue(handler func(call, *Issue) answer) func(call) answer {
	return func(c call) answer {
		issue := s.issue(c.PathValue("key"))
		if issue == nil || !c.signedIn {
			return jiraError(http.StatusNotFound, "Issue does not exist or you do not have permission to see it.")
		}
		return handler(c, issue)
	}
}

func getProject(_ call, project *Project) answer {
	return answer{http.StatusOK, object{"key": project.Key, "issueTypes": project.types()}}
}

func paged(c call, name string, items []object) answer {
	part, from, _ := window(items, c.URL.Query().Get("startAt"), c.URL.Query().Get("maxResults"))
	return answer{http.StatusOK, object{name: part, "startAt": from, "maxResults": shortPage, "total": len(items)}}
}

func issueTypes(c call, project *Project) answer { return paged(c, "issueTypes", project.types()) }

func createScreen(c call, project *Project) answer {
	var fields []object
	for _, field := range project.screen() {
		wire := field.wire()
		wire["fieldId"] = field.ID
		fields = append(fields, wire)
	}
	return paged(c, "fields", fields)
}

func getComments(c call, issue *Issue) answer {
	comments := []object{}
	for i, comment := range issue.Comments {
		wire := object{"id": strconv.Itoa(i + 1), "body": comment.Body, "author": object{"displayName": Account}, "created": jiraTime(issue.Updated)}
		if c.URL.Query().Get("expand") == "properties" {
			wire["properties"] = append([]property{}, comment.properties...)
		}
		comments = append(comments, wire)
	}
	if c.URL.Query().Get("orderBy") == "-created" {
		slices.Reverse(comments)
	}
	return paged(c, "comments", comments)
}

func (s *Site) transitions(c call, issue *Issue) answer {
	var transitions []object
	for _, to := range statuses {
		wire := object{"id": to.transitionID(), "name": "Move to " + to.name, "to": to.wire()}
		if c.URL.Query().Get("expand") == "transitions.fields" {
			fields := object{}
			for _, field := range s.transitionScreen(issue, to) {
				fields[field.ID] = field.wire()
			}
			wire["fields"] = fields
		}
		transitions = append(transitions, wire)
	}
	return answer{http.StatusOK, object{"transitions": transitions}}
}

func (st status) transitionID() string { return st.id + "1" }

func (s *Site) transitionScreen(issue *Issue, to status) []Field {
	if to.name == "Done" {
		return s.projects[issue.project()].DoneFields
	}
	return nil
}
