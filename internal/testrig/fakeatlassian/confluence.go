package fakeatlassian

import (
	"errors"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

const maxRequest = 5 << 20

func (s *Site) routeConfluence() {
	s.route(CurrentUser, func(call) answer {
		return answer{http.StatusOK, object{"type": "known", "accountId": accountID, "displayName": Account}}
	})
	s.route(SearchPages, s.searchPages, "cql", "limit", "cursor")
	s.route(AddLabel, s.onPage(addLabel))
	s.route(GetSpaces, getSpaces, "keys")
	s.route(GetPages, s.getPages, "space-id", "title", "body-format")
	s.route(CreatePage, s.createPage)
	s.route(GetPage, s.onPage(getPage), "body-format", "get-draft")
	s.route(UpdatePage, s.onPage(s.updatePage))
}

func confluenceError(status int, title string) answer {
	return answer{status, object{"errors": []object{{"status": status, "title": title, "detail": nil}}}}
}

func (s *Site) onPage(handler func(call, *Page) answer) func(call) answer {
	return func(c call) answer {
		if page := s.page(c.PathValue("id")); page != nil {
			return handler(c, page)
		}
		return confluenceError(http.StatusNotFound, "Not Found")
	}
}

func (s *Site) searchPages(c call) answer {
	parameters := c.URL.Query()
	q, err := parseQuery(parameters.Get("cql"), new(Page).record())
	if err != nil {
		return answer{http.StatusBadRequest, object{"statusCode": http.StatusBadRequest, "message": "Could not parse cql: " + err.Error()}}
	}
	visible := slices.DeleteFunc(slices.Clone(s.pages), func(page *Page) bool { return page.unindexed || page.Status != "current" })
	part, _, next := window(run(q, visible, (*Page).record), strings.TrimPrefix(parameters.Get("cursor"), "after+"), parameters.Get("limit"))
	results, links := []object{}, object{"base": s.URL + "/wiki"}
	for _, page := range part {
		results = append(results, object{"id": page.ID, "type": "page", "status": page.Status, "title": page.Title})
	}
	if next > 0 {
		links["next"] = "/rest/api/content/search?" + url.Values{"cql": parameters["cql"], "cursor": {"after+" + strconv.Itoa(next)}}.Encode()
	}
	return answer{http.StatusOK, object{"results": results, "size": len(results), "_links": links}}
}

func addLabel(c call, page *Page) answer {
	var labels []struct{ Prefix, Name string }
	if err := c.decode(&labels); err != nil {
		return confluenceError(http.StatusBadRequest, err.Error())
	}
	results := []object{}
	for _, label := range labels {
		name := strings.ToLower(label.Name)
		if label.Prefix != "global" || name == "" || strings.ContainsAny(name, " !#&()*,.:;<>?@[]^") {
			return confluenceError(http.StatusBadRequest, "label.contains.invalid.chars")
		}
		if !slices.Contains(page.Labels, name) {
			page.Labels = append(page.Labels, name)
		}
		results = append(results, object{"id": "1", "prefix": label.Prefix, "name": name, "label": name})
	}
	return answer{http.StatusOK, object{"results": results, "size": len(results)}}
}

func getSpaces(c call) answer {
	results := []object{}
	if slices.Contains(strings.Split(c.URL.Query().Get("keys"), ","), Space) {
		results = append(results, object{"id": spaceID, "key": Space, "name": "Engineering"})
	}
	return answer{http.StatusOK, object{"results": results}}
}

func (s *Site) getPages(c call) answer {
	results := []object{}
	if page := s.titled(c.URL.Query().Get("title")); page != nil && c.URL.Query().Get("space-id") == spaceID {
		results = append(results, page.wire(c))
	}
	return answer{http.StatusOK, object{"results": results}}
}

func (s *Site) titled(title string) *Page {
	for _, page := range s.pages {
		if strings.EqualFold(page.Title, title) && page.Status != "trashed" {
			return page
		}
	}
	return nil
}

func getPage(c call, page *Page) answer {
	shown := *page
	if c.URL.Query().Get("get-draft") == "true" && page.Draft != "" {
		shown.Status, shown.Body = "draft", page.Draft
	}
	return answer{http.StatusOK, shown.wire(c)}
}

type pageRequest struct {
	ID, SpaceID, ParentID, Status, Title string
	Body                                 struct{ Representation, Value string }
	Version                              struct {
		Number  int
		Message string
	}
}

// readPage returns the request, or the answer that refuses it. own is the page being updated, if any.
func (s *Site) readPage(c call, own *Page) (request pageRequest, refusal answer) {
	if len(c.body) > maxRequest {
		return request, confluenceError(http.StatusRequestEntityTooLarge, "Request too large")
	}
	err := errors.Join(c.decode(&request), CheckStorage(request.Body.Value))
	switch taken := s.titled(request.Title); {
	case err != nil:
		refusal = confluenceError(http.StatusBadRequest, err.Error())
	case request.Status != "current" || request.Body.Representation != "storage":
		refusal = confluenceError(http.StatusBadRequest, "Invalid status or representation")
	case request.Title == "" || length(request.Title) > maxTitle:
		refusal = confluenceError(http.StatusBadRequest, "Title must have between 1 and 255 characters")
	case taken != nil && taken != own:
		refusal = confluenceError(http.StatusBadRequest, "A page with this title already exists in this space")
	}
	return request, refusal
}

var (
	xmlComment = regexp.MustCompile(`(?s)(<!\[CDATA\[.*?\]\]>)|<!--.*?-->`)
	bareMacro  = regexp.MustCompile(`(<ac:structured-macro ac:name="[\w-]+")>`)
)

// normalised rewrites a body as Confluence does, so that nothing can rely on getting its own bytes back.
func normalised(storage string) string {
	return bareMacro.ReplaceAllString(xmlComment.ReplaceAllString(storage, "$1"), `$1 ac:schema-version="1">`)
}

func (s *Site) createPage(c call) answer {
	request, refusal := s.readPage(c, nil)
	switch {
	case refusal.status != 0:
		return refusal
	case request.SpaceID != spaceID, request.ParentID != "" && s.page(request.ParentID) == nil:
		return confluenceError(http.StatusNotFound, "Not Found")
	}
	return answer{http.StatusOK, s.addPage(Page{Title: request.Title, ParentID: request.ParentID, Body: normalised(request.Body.Value)}).wire(c)}
}

func (s *Site) updatePage(c call, page *Page) answer {
	request, refusal := s.readPage(c, page)
	switch {
	case refusal.status != 0:
		return refusal
	case request.ID != page.ID || page.Status != "current":
		return confluenceError(http.StatusNotFound, "Not Found")
	case request.Version.Number != page.Version+1:
		return confluenceError(http.StatusConflict, "Version must be incremented when updating a page. Current version: "+strconv.Itoa(page.Version))
	}
	page.Title, page.Body, page.Draft = request.Title, normalised(request.Body.Value), ""
	page.Version, page.modified = request.Version.Number, time.Now()
	return answer{http.StatusOK, page.wire(c)}
}
