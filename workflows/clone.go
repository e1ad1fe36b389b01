package workflows

import (
	"errors"

	"go.temporal.io/sdk/workflow"

	"ngn/activities"
)

// Clone puts the repos in place for a piece of work, one at a time because a clone takes much
// memory. The agent is told of each, and one that fails does not stop the rest.
func Clone(ctx workflow.Context, in activities.WorkRef) error {
	repos, err := local(ctx, "List the repos", workSteps.ListRepos, in)
	for _, name := range repos.Names {
		err = errors.Join(err, do(ctx, long, "Clone "+name, workSteps.CloneRepo, activities.RepoRef{WorkID: in.WorkID, Name: name}))
	}
	return err
}
