package fakeatlassian

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"
)

// reference is how a request names a project, a type, a parent or an option.
type reference struct{ ID, Key string }

func referenceIn(value json.RawMessage) (ref reference) {
	_ = decodeStrictly(value, &ref) // An empty reference matches nothing.
	return ref
}

func (p *Project) screen() []Field {
	return append([]Field{
		{ID: "project", Name: "Project", Type: "project", Required: true},
		{ID: "issuetype", Name: "Issue Type", Type: "issuetype", Required: true},
		{ID: "summary", Name: "Summary", Type: "string", Required: true},
		{ID: "description", Name: "Description", Type: "string"},
		{ID: "parent", Name: "Parent", Type: "issuelink"},
	}, p.Fields...)
}

func optionID(index int) string { return strconv.Itoa(20_000 + index) }

func (f Field) wire() object {
	schema := object{"type": f.Type}
	if f.Type == "array" {
		schema["items"] = "option"
	}
	wire := object{"key": f.ID, "name": f.Name, "required": f.Required, "hasDefaultValue": false, "operations": []string{"set"}, "schema": schema}
	var allowed []object
	for i, option := range f.Options {
		allowed = append(allowed, object{"id": optionID(i), "value": option})
		wire["allowedValues"] = allowed
	}
	return wire
}

func (f Field) check(value json.RawMessage) error {
	var text string
	isText := json.Unmarshal(value, &text) == nil
	switch {
	case f.ID == "description":
		return CheckADF(value)
	case f.Type == "string" && (!isText || strings.TrimSpace(text) == "" || strings.ContainsAny(text, "\r\n") || length(text) > maxTitle):
		return fmt.Errorf("%s must be one line of at most %d characters", f.Name, maxTitle)
	case f.Type == "number":
		return json.Unmarshal(value, new(float64))
	case f.Type == "date":
		_, err := time.Parse(time.DateOnly, text)
		return err
	case f.Type == "array":
		var items []json.RawMessage
		err := json.Unmarshal(value, &items)
		for _, item := range items {
			err = errors.Join(err, Field{Name: f.Name, Type: "option", Options: f.Options}.check(item))
		}
		return err
	case f.Type == "option":
		for i := range f.Options {
			if referenceIn(value).ID == optionID(i) {
				return nil
			}
		}
		return fmt.Errorf("specify a valid id for %s", f.Name)
	}
	return nil
}

// checkScreen returns what is wrong with the values, by field.
func checkScreen(screen []Field, values map[string]json.RawMessage) object {
	problems := object{}
	for id := range values {
		if !slices.ContainsFunc(screen, func(field Field) bool { return field.ID == id }) {
			problems[id] = "Field '" + id + "' cannot be set. It is not on the appropriate screen, or unknown."
		}
	}
	for _, field := range screen {
		if value, given := values[field.ID]; given {
			if err := field.check(value); err != nil {
				problems[field.ID] = err.Error()
			}
		} else if field.Required {
			problems[field.ID] = field.Name + " is required."
		}
	}
	return problems
}

func fieldErrors(problems object) answer {
	return answer{http.StatusBadRequest, object{"errorMessages": []string{}, "errors": problems}}
}

func (s *Site) createIssue(c call) answer {
	var request struct {
		Fields     map[string]json.RawMessage
		Properties []property
	}
	if err := c.decode(&request); err != nil {
		return jiraError(http.StatusBadRequest, err.Error())
	}
	project := s.projects[referenceIn(request.Fields["project"]).Key]
	if project == nil || !c.signedIn {
		return fieldErrors(object{"project": "valid project is required"})
	}
	problems := checkScreen(project.screen(), request.Fields)
	if project.NoTasks || referenceIn(request.Fields["issuetype"]).ID != taskTypeID {
		problems["issuetype"] = "Specify a valid issue type"
	}
	issue := Issue{Description: request.Fields["description"], Fields: request.Fields, properties: request.Properties}
	if value, given := request.Fields["parent"]; given {
		if parent := s.issue(referenceIn(value).Key); parent == nil || parent.Type != s.projects[parent.project()].EpicType {
			problems["parent"] = "Given parent does not belong to appropriate hierarchy."
		} else if !project.DropsParent {
			issue.Parent = parent.Key
		}
	}
	if len(problems) > 0 || json.Unmarshal(request.Fields["summary"], &issue.Summary) != nil {
		return fieldErrors(problems)
	}
	created := s.addIssue(project.Key, issue)
	return answer{http.StatusCreated, object{"id": strconv.Itoa(created.id), "key": created.Key}}
}

func addComment(c call, issue *Issue) answer {
	var request struct {
		Body       json.RawMessage
		Properties []property
	}
	if err := errors.Join(c.decode(&request), CheckADF(request.Body)); err != nil {
		return fieldErrors(object{"comment": err.Error()})
	}
	issue.Comments, issue.Updated = append(issue.Comments, Comment{Body: request.Body, properties: request.Properties}), time.Now()
	return answer{http.StatusCreated, object{"id": strconv.Itoa(len(issue.Comments)), "body": request.Body}}
}

func (s *Site) moveIssue(c call, issue *Issue) answer {
	var request struct {
		Transition reference
		Fields     map[string]json.RawMessage
	}
	if err := c.decode(&request); err != nil {
		return jiraError(http.StatusBadRequest, err.Error())
	}
	at := slices.IndexFunc(statuses, func(to status) bool { return to.transitionID() == request.Transition.ID })
	if at < 0 {
		return jiraError(http.StatusBadRequest, "Transition id '"+request.Transition.ID+"' is not valid for this issue.")
	}
	if problems := checkScreen(s.transitionScreen(issue, statuses[at]), request.Fields); len(problems) > 0 {
		return fieldErrors(problems)
	}
	issue.Status, issue.Fields, issue.Updated = statuses[at].name, request.Fields, time.Now()
	return answer{http.StatusNoContent, ""}
}
