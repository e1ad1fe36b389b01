package workflows_test

import (
	"context"
	"errors"
	"log/slog"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/mock"
	"github.com/stretchr/testify/require"
	"go.temporal.io/sdk/log"
	"go.temporal.io/sdk/testsuite"
	"go.temporal.io/sdk/workflow"

	"ngn/activities"
	"ngn/workflows"
)

// These tests skip time, to reach what a real server would take hours to.

func sessionEnvironment(status activities.WorkStatus) (*testsuite.TestWorkflowEnvironment, *activities.Work) {
	var suite testsuite.WorkflowTestSuite
	suite.SetLogger(log.NewStructuredLogger(slog.New(slog.DiscardHandler)))
	env, steps := suite.NewTestWorkflowEnvironment(), &activities.Work{}
	env.RegisterActivity(steps)
	env.OnActivity(steps.ReadWork, mock.Anything, mock.Anything).Return(status, nil).Once()
	return env, steps
}

func TestASessionWhoseHistoryGrowsContinuesAsNew(t *testing.T) {
	open := activities.WorkStatus{Searched: true, IdleIn: 4 * time.Hour}
	env, steps := sessionEnvironment(open)
	env.OnActivity(steps.ReadWork, mock.Anything, mock.Anything).Return(open, nil)
	env.RegisterDelayedCallback(func() { env.SetContinueAsNewSuggested(true) }, 100*time.Hour)
	env.ExecuteWorkflow(workflows.Session, workflows.SessionInput{WorkID: "w"})
	assert.True(t, workflow.IsContinueAsNewError(env.GetWorkflowError()), env.GetWorkflowError())
}

func TestATurnFoundInTheStorePutsOffTheSummaryButAnUnreadableStoreDoesNot(t *testing.T) {
	idle := activities.WorkStatus{Searched: true}
	env, steps := sessionEnvironment(idle)
	env.OnActivity(steps.ReadWork, mock.Anything, mock.Anything).Return(idle, nil)
	env.OnActivity(steps.CheckSessions, mock.Anything, mock.Anything).Return(activities.WorkStatus{Searched: true, IdleIn: 3 * time.Hour}, nil).Once()
	env.OnActivity(steps.CheckSessions, mock.Anything, mock.Anything).Return(activities.WorkStatus{}, errors.New("the store is locked"))
	began := env.Now()
	var savedAfter time.Duration
	env.OnActivity(steps.SaveSummary, mock.Anything, mock.Anything).Return(func(context.Context, activities.WorkRef) (activities.WorkStatus, error) {
		savedAfter = env.Now().Sub(began)
		return activities.WorkStatus{Finished: true}, nil
	})
	env.ExecuteWorkflow(workflows.Session, workflows.SessionInput{WorkID: "w"})
	require.NoError(t, env.GetWorkflowError())
	assert.Equal(t, 3*time.Hour, savedAfter.Round(time.Minute))
}
