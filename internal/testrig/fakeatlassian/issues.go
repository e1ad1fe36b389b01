package fakeatlassian

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Project is a Jira project. Its tickets move freely between To Do, In Progress and Done.
type Project struct {
	Key string
	// EpicType is what the project calls its epics. Empty means Epic.
	EpicType string
	// NoTasks leaves the project without the type Task.
	NoTasks bool
	// DropsParent accepts a new ticket's parent and does not set it.
	DropsParent bool
	// Fields are on the create screen beside the usual ones, and DoneFields on the screen that leads to Done.
	Fields, DoneFields []Field
}

// Field is a field on a screen.
type Field struct {
	ID, Name string
	// Type is Jira's name for it: string, number, date, option or array. An array holds options.
	Type     string
	Options  []string
	Required bool
}

// Issue is a ticket. AddIssue fills in whatever is left empty.
type Issue struct {
	// Key defaults to the next in OPS, Type to Task and Status to To Do.
	Key, Type, Summary, Status, Parent string
	// Others makes it somebody else's. Otherwise the account is its assignee, reporter and watcher.
	Others           bool
	Created, Updated time.Time
	// Description is ADF.
	Description json.RawMessage
	Comments    []Comment
	// Fields holds the values of a project's own fields, as they were sent.
	Fields map[string]json.RawMessage

	id         int
	properties []property
	unindexed  bool
}

// Comment is a comment on a ticket.
type Comment struct {
	// Body is ADF.
	Body json.RawMessage

	properties []property
}

type property struct {
	Key   string          `json:"key"`
	Value json.RawMessage `json:"value"`
}

type status struct{ id, name, category, categoryName string }

var statuses = []status{{"1", "To Do", "new", "To Do"}, {"3", "In Progress", "indeterminate", "In Progress"}, {"6", "Done", "done", "Done"}}

// AddProject adds a project, or replaces the one with that key.
func (s *Site) AddProject(project Project) {
	project.EpicType = cmp.Or(project.EpicType, "Epic")
	s.locked(func() { s.projects[project.Key] = &project })
}

// AddIssue adds a ticket as a person would, and returns its key.
func (s *Site) AddIssue(issue Issue) (key string) {
	s.locked(func() { key = s.addIssue("OPS", issue).Key })
	return key
}

// EditIssue changes a ticket as a person would.
func (s *Site) EditIssue(key string, edit func(*Issue)) {
	s.locked(func() {
		issue := s.issue(key)
		issue.Updated = time.Now()
		edit(issue)
	})
}

// Issues returns all tickets, oldest first.
func (s *Site) Issues() (issues []Issue) {
	s.locked(func() {
		for _, issue := range s.issues {
			issues = append(issues, *issue)
		}
	})
	return issues
}

// Issue returns one ticket, or an empty one.
func (s *Site) Issue(key string) (issue Issue) {
	s.locked(func() {
		if found := s.issue(key); found != nil {
			issue = *found
		}
	})
	return issue
}

func (s *Site) addIssue(project string, issue Issue) *Issue {
	for number := 1; issue.Key == ""; number++ {
		if key := fmt.Sprintf("%s-%d", project, number); s.issue(key) == nil {
			issue.Key = key
		}
	}
	if s.projects[issue.project()] == nil {
		s.projects[issue.project()] = &Project{Key: issue.project(), EpicType: "Epic"}
	}
	issue.Type, issue.Status = cmp.Or(issue.Type, "Task"), cmp.Or(issue.Status, "To Do")
	issue.Updated = cmp.Or(issue.Updated, time.Now())
	issue.Created = cmp.Or(issue.Created, issue.Updated)
	issue.id, issue.unindexed = 10_000+len(s.issues), s.lagging
	s.issues = append(s.issues, &issue)
	return &issue
}

func (s *Site) issue(key string) *Issue {
	if at := slices.IndexFunc(s.issues, func(issue *Issue) bool { return issue.Key == key }); at >= 0 {
		return s.issues[at]
	}
	return nil
}

func (i *Issue) project() string {
	project, _, _ := strings.Cut(i.Key, "-")
	return project
}

// status takes any name that it does not know for a stage of work in progress.
func (i *Issue) status() status {
	if at := slices.IndexFunc(statuses, func(known status) bool { return known.name == i.Status }); at >= 0 {
		return statuses[at]
	}
	return status{"10100", i.Status, "indeterminate", "In Progress"}
}

func (i *Issue) record() record {
	person := []string{"currentUser()", accountID}
	if i.Others {
		person = []string{"somebody-else"}
	}
	return record{
		"project": []string{i.project()}, "key": []string{i.Key}, "issuekey": []string{i.Key}, "parent": []string{i.Parent},
		"issuetype": []string{i.Type}, "type": []string{i.Type},
		"status": []string{i.Status}, "statuscategory": []string{i.status().category, i.status().categoryName},
		"assignee": person, "reporter": person, "creator": person, "watcher": person,
		"summary": []string{i.Summary}, "text": []string{i.Summary, string(i.Description)},
		"created": i.Created, "updated": i.Updated,
	}
}

// jiraTime is in the account's zone, which is not the machine's.
func jiraTime(at time.Time) string {
	return at.In(time.FixedZone("", 5*3600+1800)).Format("2006-01-02T15:04:05.000-0700")
}

func (st status) wire() object {
	return object{"id": st.id, "name": st.name, "statusCategory": object{"key": st.category, "name": st.categoryName}}
}

func (p *Project) types() []object {
	types := []object{{"id": "10000", "name": p.EpicType, "hierarchyLevel": 1}, {"id": "10002", "name": "Bug", "hierarchyLevel": 0}}
	if !p.NoTasks {
		types = append(types, object{"id": taskTypeID, "name": "Task", "hierarchyLevel": 0})
	}
	return types
}

// wireIssue has only the fields and properties that were asked for.
func (s *Site) wireIssue(issue *Issue, c call) object {
	level := 0
	if issue.Type == s.projects[issue.project()].EpicType {
		level = 1
	}
	all := object{
		"summary": issue.Summary, "status": issue.status().wire(), "labels": []string{},
		"created": jiraTime(issue.Created), "updated": jiraTime(issue.Updated),
		"issuetype": object{"name": issue.Type, "hierarchyLevel": level},
	}
	if issue.Description != nil {
		all["description"] = issue.Description
	}
	if !issue.Others {
		all["assignee"] = object{"accountId": accountID, "displayName": Account}
	}
	if issue.Parent != "" {
		all["parent"] = object{"key": issue.Parent}
	}
	wire, fields, properties := object{"id": strconv.Itoa(issue.id)}, object{}, object{}
	for name := range strings.SplitSeq(c.URL.Query().Get("fields"), ",") {
		if value, ok := all[name]; ok {
			fields[name] = value
		}
	}
	if c.URL.Query().Has("fields") {
		wire["key"], wire["fields"] = issue.Key, fields
	}
	for _, property := range issue.properties {
		if slices.Contains(c.URL.Query()["properties"], property.Key) {
			properties[property.Key], wire["properties"] = property.Value, properties
		}
	}
	return wire
}
