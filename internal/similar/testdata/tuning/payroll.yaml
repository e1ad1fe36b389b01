# A model-written, model-labelled set for the similar-work benchmark. Nothing here is real work.
# A payroll and HR software company on AWS: EKS, Aurora Postgres, Kafka, Temporal, Terraform, Argo CD, GitHub Actions, Datadog.
work:
  - task: "Find out why payrun-engine workers were OOMKilled during the month-end run"
    ticket: "INC-412"
    repos: ["payrun-engine", "k8s-deploy"]
    outcomes:
      - "Workers died only on employers with more than 20,000 staff. A heap dump showed every employee's year-to-date history loaded into one list before calculation starts."
      - "The JVM had -Xmx equal to the 4Gi container limit, so native memory pushed it over. Replaced it with MaxRAMPercentage=70 and raised the limit to 6Gi."
      - "Replayed the three failed pay runs; all finished before the bank cutoff."
      - "Left: team Gross-to-Net is reviewing a PR that pages the history 500 employees at a time."
    decisions:
      - "Raised memory as a stopgap only, because the largest customer would outgrow it within a year."
    reworded: "payrun-engine pods ran out of memory at the end of the month, can you dig into the cause"
    symptom: "Our biggest employers' payroll calculations die halfway with exit code 137. Small ones finish fine."

  - task: "Upgrade the production EKS cluster from 1.29 to 1.30"
    ticket: "PLAT-2104"
    repos: ["infra-terraform", "k8s-deploy"]
    outcomes:
      - "Control plane and the general node groups are on 1.30, with kube-proxy and the EBS CSI add-on bumped to match."
      - "The payments node group is still on 1.29 and needs draining after the 15th."
    decisions:
      - "Held back the payments nodes so that nothing is evicted during the mid-month pay window."
    reworded: "let's get prod kubernetes onto 1.30"
    symptom: "kubectl get nodes shows the payments kubelets one minor version behind the rest of prod, want them level"

  - task: "Fix the failed ACH file upload from bank-gateway to the partner bank's SFTP server"
    ticket: "INC-418"
    repos: ["bank-gateway"]
    outcomes:
      - "The bank replaced its SSH host key over the weekend and our pinned known_hosts entry rejected it. Their notice had gone to an unread mailbox."
      - "Treasury confirmed the new fingerprint by phone. Updated the pin and resent both NACHA files 40 minutes before cutoff."
      - "Their standby endpoint gets a new key next month; that one is not pinned yet."
    decisions:
      - "Kept strict host key checking on, since these files move real money."
    reworded: "bank-gateway can't deliver ACH batches over sftp, need that sorted out"
    symptom: "direct deposits are stuck on our side, log says: WARNING: REMOTE HOST IDENTIFICATION HAS CHANGED!"

  - task: "Reduce NAT gateway data processing charges in the prod account"
    ticket: "COST-88"
    repos: ["infra-terraform"]
    outcomes:
      - "Flow logs showed 71% of NAT bytes going to S3 and ECR. Added an S3 gateway endpoint and ECR interface endpoints in all three zones."
      - "Expected saving is about $5,200 a month; confirm on the next invoice."
    decisions:
      - "No endpoints for STS or SQS, whose traffic is too small to cover the hourly fee."
    reworded: "We pay way too much for NAT in production. Can you bring it down?"
    symptom: "why are we billed per GB just for private subnets to reach our own buckets and image registry"

  - task: "Move GitHub Actions deploys from static AWS access keys to OIDC"
    ticket: "SEC-731"
    repos: ["ci-workflows", "infra-terraform"]
    outcomes:
      - "Created the GitHub identity provider and one deploy role per environment, with trust limited by repository and environment."
      - "Converted 23 of 26 repos and deactivated their keys. ledger-export, onboard-web and filing-service use hand-written workflows and still need changing."
      - "The ci-deployer IAM user can be deleted once those three are done."
    decisions:
      - "One role per environment, not per repo, to keep the policies reviewable."
    reworded: "switch our actions workflows to assume an aws role through oidc and drop the stored keys"
    symptom: "Auditor doesn't like that our pipelines hold cloud credentials that never expire in repo secrets."

  - task: "Speed up the people-api test suite in CI"
    repos: ["people-api"]
    outcomes:
      - "Split RSpec into eight shards by recorded timing and loaded the schema from a dump. PR checks fell from 34 minutes to 9."
    reworded: "people-api specs take forever on CI, make them faster pls"
    symptom: "The team that owns the employee records API waits over half an hour for a green tick on every pull request."

  - task: "Plan and rehearse the Aurora Postgres 13 to 16 upgrade for payroll-db"
    ticket: "DATA-340"
    repos: ["infra-terraform", "runbooks"]
    outcomes:
      - "Rehearsed a blue/green deployment on a clone. Switchover took 48 seconds."
      - "Two tables, legacy_deductions and import_scratch, had no primary key and blocked logical replication; both have one now."
      - "The year-to-date query was 20 times slower on 16 until ANALYZE ran, so that is now a required step before switchover."
      - "The runbook is merged. Production is not done and needs a Saturday window agreed with Payroll Operations."
    decisions:
      - "Blue/green over an in-place upgrade, which took 25 minutes of downtime on the same clone."
      - "Straight to 16, so that we take only one window."
    reworded: "I want a dry run and a plan for taking payroll-db to pg16"
    symptom: "AWS says the engine version under the main payroll database is leaving standard support. How do we get off it with under a minute of downtime?"

  - task: "Investigate intermittent DNS lookup timeouts inside the prod cluster"
    ticket: "PLAT-2131"
    repos: ["k8s-deploy"]
    outcomes:
      - "Both CoreDNS replicas sat on one node and hit the per-interface packet limit to the VPC resolver. ndots:5 multiplied each external lookup by five."
      - "Deployed NodeLocal DNSCache, spread CoreDNS across zones and set ndots:2 in the base chart. No timeouts in 48 hours."
    reworded: "look into the flaky dns resolution in prod pods"
    symptom: "random services throw `getaddrinfo EAI_AGAIN` a few times an hour and then work on retry"

  - task: "Cut the Datadog custom metrics bill"
    ticket: "COST-93"
    repos: ["timeclock-api", "observability-config"]
    outcomes:
      - "timeclock-api tagged punch.latency with employee_id, which made 1.9 million series. Removed the tag and set tag allowlists on the ten largest metrics."
      - "Billable series are down 82%. Added a usage monitor that warns at 400,000."
    decisions:
      - "Kept employer_tier as a tag because Support's dashboards group by it."
    reworded: "datadog is charging us a fortune for custom metrics, find what we can trim"
    symptom: "Monitoring invoice tripled. I suspect somebody put a per-person label on a histogram and cardinality blew up."

  - task: "Set up just-in-time production database access for on-call engineers"
    ticket: "SEC-744"
    repos: ["access-config", "infra-terraform"]
    outcomes:
      - "Teleport access requests now grant a read-only Postgres role for two hours after approval in Slack, and every query is logged."
      - "Removed standing logins for 31 engineers."
      - "Write access is still a manual grant until Security names the approvers."
    decisions:
      - "Approval is automatic for whoever is currently on call, so that a night incident never waits for a second person."
    reworded: "on-call folks should be able to request temporary access to the prod DBs, can you build that"
    symptom: "Thirty-odd devs can query live salary tables whenever they like. I want that to need a sign-off and expire by itself."

  - task: "Make the local docker compose stack work on Apple Silicon"
    repos: ["devbox"]
    outcomes:
      - "The mock bank and tax table images were amd64 only. Published multi-arch builds and removed the platform pins; the stack starts in 90 seconds on an M3."
    reworded: "get devbox compose running on arm macs"
    symptom: "new hire's macbook can't bring up the dev environment: no matching manifest for linux/arm64/v8"

  - task: "Resolve Kafka consumer lag on the timeclock punches topic"
    ticket: "INC-425"
    repos: ["timesheet-aggregator"]
    outcomes:
      - "At the morning shift change a batch of 500 records took longer than max.poll.interval.ms, so consumers were evicted and the group rebalanced in a loop."
      - "Lowered max.poll.records to 100 and switched to the cooperative sticky assignor. The backlog of 2.3 million messages drained in 25 minutes with nothing lost."
      - "One large retail employer still makes partition 7 hot."
    decisions:
      - "Did not add partitions, because that would break per-employee ordering for open shifts."
    reworded: "the punches consumer group is way behind in kafka, help me get it caught up"
    symptom: "People clock in at 8 and managers don't see it on the timesheet until nearly 10."

  - task: "Stop social security numbers from reaching application logs"
    ticket: "SEC-752"
    repos: ["onboard-web", "observability-config"]
    outcomes:
      - "onboard-web logged the whole request body when W-4 validation failed. It now logs field names only."
      - "Added a Fluent Bit redaction filter for SSN and routing number patterns as a second layer."
      - "Datadog deleted the 11 days of affected events. The S3 log archive still holds them, pending Privacy's decision."
    decisions:
      - "Redact on the node so that the values never leave our account."
    reworded: "we need to scrub SSNs out of the logs"
    symptom: "A support agent searched for an error and saw a new hire's full nine-digit tax ID in plain text in the event."

  - task: "Split the monolithic production Terraform state"
    repos: ["infra-terraform"]
    outcomes:
      - "Moved 2,900 resources into network, data, cluster and edge states with removed and import blocks; nothing was recreated."
      - "Plans take under two minutes, down from 19. IAM remains in the old root."
    decisions:
      - "States share values through SSM parameters, so that none needs read access to another."
    reworded: "break up the giant prod tfstate into smaller pieces"
    symptom: "a one-line infra change takes 20 min to plan and holds the lock so nobody else can apply anything"

  - task: "Renew the client certificate that filing-service uses for tax authority e-filing"
    repos: ["filing-service"]
    outcomes:
      - "Issued the new mTLS certificate, registered it in the agency's portal and sent a test submission. Added a warning 45 days before expiry."
    reworded: "filing-service needs a fresh mtls cert for the tax agency"
    symptom: "The revenue agency emailed that the credential we present when submitting returns runs out in two weeks."

  - task: "Autoscale payslip-renderer on SQS queue depth"
    ticket: "PLAT-2117"
    repos: ["payslip-renderer", "k8s-deploy"]
    outcomes:
      - "The CPU-based HPA barely reacted because workers spend most of their time waiting on headless Chrome."
      - "Replaced it with a KEDA ScaledObject at 200 messages per pod, from 2 to 80 replicas. A test with 400,000 payslips cleared in 22 minutes, down from three hours."
    decisions:
      - "Minimum of two replicas, since one-off reprints should not wait for a cold start."
    reworded: "make payslip-renderer add pods when its queue backs up instead of going by cpu"
    symptom: "Every payday staff wait hours for their pay stub PDFs while the same handful of workers chew through the pile."

  - task: "Work out why notify-hub emails are landing in spam"
    ticket: "INC-431"
    repos: ["dns-zones", "notify-hub"]
    outcomes:
      - "A marketing vendor's include took the SPF record past ten lookups, and one SES DKIM CNAME was missing, so DMARC failed."
      - "Restored the CNAME and moved transactional mail to its own MAIL FROM domain, bounce.example.com. Gmail and Outlook test messages pass."
      - "DMARC stays at quarantine until we have two weeks of clean reports."
    reworded: "mail from notify-hub keeps going to junk folders, find out why"
    symptom: "customers on gmail say they never see the 'your payslip is ready' message, headers show dmarc=fail"

  - task: "Run a cross-region restore drill for payroll-db"
    ticket: "GRC-205"
    repos: ["runbooks", "infra-terraform"]
    outcomes:
      - "Restored the latest copied snapshot in us-west-2 and ran a sample pay run against it. Totals matched production to the cent."
      - "Recovery took 3 hours 10 minutes against a four-hour target. Fifty minutes of that went on a missing KMS grant and a missing parameter group, both now in Terraform."
      - "Snapshots are copied only every six hours, so the one-hour recovery point we promise is not met. Raised this with Compliance."
      - "Wrote up the timings and deleted the drill cluster. The next drill should be run by someone who did not write the runbook."
    decisions:
      - "Recommended Aurora Global Database to close the gap, as more frequent copies would not finish in time. It needs budget approval."
    reworded: "Let's do a DR test: bring payroll-db back from backup in the other region and time it."
    symptom: "if us-east-1 vanished tomorrow, how long until we could pay people again and how much data would we lose?"

  - task: "Clean up old images in ECR"
    repos: ["infra-terraform"]
    outcomes:
      - "Lifecycle rules now expire untagged images and month-old PR builds. Freed 9 TB."
    reworded: "prune stale ecr images"
    symptom: "our container registry still stores every branch build since 2020 and it just keeps growing"

  - task: "Fix 502s from employee-portal during rolling deploys"
    ticket: "PLAT-2122"
    repos: ["employee-portal", "k8s-deploy"]
    outcomes:
      - "Pods exited on SIGTERM while the ALB was still sending them traffic."
      - "Added a 20-second preStop sleep, pod readiness gates and a graceful server shutdown. Five deploys under load gave no errors."
    decisions:
      - "Made it opt-in in the base chart, because queue workers do not need the delay."
    reworded: "employee-portal throws 502 whenever we roll it out, can we get zero downtime deploys"
    symptom: "Each time we ship the self-service site, users get Bad Gateway for about 15 seconds."

  - task: "Block the credential stuffing attack on the authgate login endpoint"
    ticket: "INC-437"
    repos: ["edge-config", "authgate"]
    outcomes:
      - "Saw 2.1 million login attempts in six hours from about 9,000 residential addresses, sharing three TLS fingerprints."
      - "Added a Cloudflare managed challenge for those fingerprints and a per-username rate limit in authgate. Attempts fell by 98%."
      - "Forced password resets on 143 accounts. None had its bank details changed."
      - "Left: team Identity is to add a breached-password check."
    decisions:
      - "Challenge, not block by IP, because whole factories sign in from a single address."
    reworded: "bots are trying leaked passwords against authgate, we need to shut that down"
    symptom: "Failed sign-ins are 50x normal, from thousands of home IPs, each one trying a different employee's email."

  - task: "Add OpenTelemetry tracing across the pay run path"
    ticket: "OBS-156"
    repos: ["payrun-engine", "taxcalc", "bank-gateway"]
    outcomes:
      - "All three services export spans through the collector, with context carried in gRPC metadata and Temporal headers."
      - "A pay run now shows as one trace from approval to payment file. ledger-export is not instrumented yet."
    decisions:
      - "Tail sampling keeps every failed or slow run and 5% of the rest, as a large run makes 100,000 spans."
    reworded: "instrument payrun-engine, taxcalc and bank-gateway with otel so we get end to end traces"
    symptom: "When one customer's payroll is slow I have to line up timestamps from three services by hand to see where the time went. I want a single waterfall."

  - task: "Deprovision GitHub and AWS access automatically when someone leaves"
    ticket: "SEC-760"
    repos: ["access-config"]
    outcomes:
      - "Turned on SCIM from Okta to the GitHub org and IAM Identity Center. A deactivated test user lost both within four minutes."
      - "Removed seven leavers who still had membership. Outside collaborators are not covered by SCIM and need their own sweep."
    reworded: "hook okta offboarding up to github and aws so leavers get removed without a ticket"
    symptom: "just noticed a contractor who finished in March can still see our private repos"

  - task: "Deal with table bloat on audit_events in people-db"
    ticket: "DATA-351"
    repos: ["people-api"]
    outcomes:
      - "The table was 1.4 TB with 60% dead rows. An idle-in-transaction session from a BI tool had held back vacuum for 19 days."
      - "Ended the session, set idle_in_transaction_session_timeout and ran pg_repack, which brought it to 540 GB."
    decisions:
      - "pg_repack over VACUUM FULL, which would have locked out all profile edits for hours."
    reworded: "audit_events is massively bloated, can you reclaim the space and see why autovacuum isn't coping"
    symptom: "The employee change history table is nearly three times the size its row count suggests and n_dead_tup only goes up."

  - task: "Create per-pull-request preview environments for onboard-web"
    repos: ["onboard-web", "k8s-deploy"]
    outcomes:
      - "An Argo CD ApplicationSet deploys any PR labelled preview to its own namespace under preview.example.com and comments the link."
      - "Environments are removed on close or after three idle days."
    decisions:
      - "They share the staging backend, because a full stack per PR took 12 minutes to start."
    reworded: "I'd like every onboard-web PR to get its own temporary deployment"
    symptom: "designers want a link to click through new-hire wizard changes before merge, without queueing for staging"

  - task: "Find out why users are being logged out of employee-portal at random"
    ticket: "INC-440"
    repos: ["infra-terraform", "employee-portal"]
    outcomes:
      - "Sessions shared a Redis cluster with the new org chart cache, which filled memory and made allkeys-lru evict them."
      - "Moved sessions to a dedicated ElastiCache cluster and gave the cache keys a TTL. Evictions are at zero."
    decisions:
      - "A separate cluster over a bigger node, so that no cache can push out sessions again."
    reworded: "portal sessions keep getting dropped for no reason, investigate please"
    symptom: "People get bounced to the sign-in page halfway through a form, just minutes after they signed in. Worse at lunchtime."

  - task: "Recommend a Compute Savings Plan commitment for next year"
    outcomes:
      - "Hourly compute spend has a floor of $61 and peaks near $190 at month end. Recommended $52 an hour for one year, no upfront, saving about $140,000."
      - "The spreadsheet is with Finance; nothing has been bought."
    decisions:
      - "Sized to the floor, since the peaks cover only five days a month."
    reworded: "how big a savings plan should we buy?"
    symptom: "Finance asks why all our EC2 is at on-demand rates and what hourly spend we could safely lock in for a discount."

  - task: "Set up a site-to-site VPN to the benefits carrier for benefits-sync"
    ticket: "NET-77"
    repos: ["infra-terraform"]
    outcomes:
      - "Both IPsec tunnels are up on the transit gateway. The carrier's 10.20.0.0/16 overlaps our range, so traffic goes through a private NAT on an agreed /28."
      - "A test enrolment file was accepted. Tunnel failover has not been tested with their network team."
    decisions:
      - "Static routes, because their firewall does not support BGP."
    reworded: "need an ipsec tunnel between us and the benefits carrier"
    symptom: "The health insurer won't take enrolment data over the public internet, and their internal address range clashes with ours."

  - task: "Reduce overnight PagerDuty noise for the platform rotation"
    repos: ["observability-config"]
    outcomes:
      - "Of 212 pages last month, 160 came from five monitors that recover by themselves. Deleted two, lengthened the window on one and made two low urgency."
      - "Check the count again after two rotations."
    reworded: "too many pointless pages at night for platform on-call, let's tune them"
    symptom: "I was woken four times last night and every one had resolved before I opened the laptop"

  - task: "Move taxcalc from Java 11 to Java 21"
    ticket: "PLAT-2095"
    repos: ["taxcalc", "base-images"]
    outcomes:
      - "Built a Corretto 21 base image and bumped Gradle, Lombok and Mockito to versions that support it."
      - "Ran 50,000 golden withholding cases on both runtimes. The only difference was a narrow no-break space in formatted times, from newer locale data; no amounts changed."
      - "Live in staging with p99 down 14%. The production rollout waits until quarter-end filing is over."
    decisions:
      - "Stayed on G1 so that only one thing changes at a time."
    reworded: "bump the JDK in taxcalc to 21"
    symptom: "The tax team wants virtual threads and records, but their service is stuck on a runtime two LTS releases old."

  - task: "Enforce seven-year immutable retention on tax documents in docvault"
    ticket: "GRC-211"
    repos: ["docvault", "infra-terraform"]
    outcomes:
      - "Enabled S3 Object Lock on the tax forms bucket with a seven-year default, and applied it to 38 million existing objects with Batch Operations."
      - "Corrected forms are now written as new versions."
    decisions:
      - "Governance mode until Legal signs off, because compliance mode cannot be undone."
    reworded: "docvault tax forms have to be write-once for 7 yrs, set that up on the bucket"
    symptom: "Legal wants a guarantee that nobody, admins included, can delete or overwrite a filed W-2."

  - task: "Fix the leave accrual CronJob that ran twice when daylight saving ended"
    ticket: "INC-446"
    repos: ["leave-service", "k8s-deploy"]
    outcomes:
      - "The job was scheduled for 01:30 New York time, which happened twice. 84,000 employees were credited double."
      - "Moved the schedule to UTC and added a unique key on employee and accrual date. Team Time-Off ran the reversal script and balances are correct."
    reworded: "leave accrual cron fired two times on the DST change, make sure it can't"
    symptom: "everyone got an extra helping of PTO on the sunday the clocks went back"

  - task: "Roll out Renovate across the service repos"
    repos: ["renovate-config"]
    outcomes:
      - "Enabled on 41 repos with a shared preset: weekly grouped PRs and automerge for patch releases. Six repos without tests have automerge off."
    reworded: "turn on renovate for all our services"
    symptom: "Nobody bumps library versions until something breaks. Could a bot open those PRs for us every week?"

  - task: "Fix pod IP exhaustion in the prod VPC"
    ticket: "NET-81"
    repos: ["infra-terraform", "k8s-deploy"]
    outcomes:
      - "The /22 private subnets ran dry in two zones during scale-up, partly because each node kept a whole spare interface of warm addresses."
      - "Attached a secondary 100.64.0.0/16 range and turned on VPC CNI custom networking with prefix delegation. Recycled the nodes; usage is at 9%."
      - "Staging has the same layout and has not been changed."
    decisions:
      - "A secondary range over IPv6, which would have meant rebuilding the cluster."
    reworded: "prod subnets are running out of addresses for pods, need more room"
    symptom: "pods stuck in ContainerCreating with `add cmd: failed to assign an IP address to container`"

  - task: "Build a masked copy of production data for staging"
    ticket: "DATA-362"
    repos: ["data-masker"]
    outcomes:
      - "A weekly job clones payroll-db, replaces names, addresses, tax IDs and bank accounts, jitters salaries and shares the snapshot with the staging account."
      - "The job fails if it meets a column with no classification. Free-text notes are blanked."
      - "Privacy approved a sample. people-db is not included yet."
    decisions:
      - "Deterministic masking, so that joins across tables still work."
      - "Masking runs inside the prod account so that raw rows never leave it."
    reworded: "can we refresh staging from prod with all the personal info anonymised"
    symptom: "QA can't reproduce pay bugs with ten made-up employees, but they aren't allowed to see real people's records either."

  - task: "Bring the OpenSearch cluster behind employee search back from red"
    ticket: "INC-451"
    repos: ["search-indexer"]
    outcomes:
      - "Old indices left by nightly rebuilds filled the disks to the flood-stage watermark, which blocked writes and left shards unassigned."
      - "Deleted 46 orphaned indices and replayed the missed updates; the cluster is green. The indexer now drops the previous index after swapping the alias."
    reworded: "opensearch status is red on the employee search domain, pls fix"
    symptom: "New hires don't show up in the directory lookup. Seeing `cluster_block_exception: index read-only / allow delete`."

  - task: "Sign container images and verify the signatures at admission"
    ticket: "SEC-768"
    repos: ["ci-workflows", "k8s-deploy"]
    outcomes:
      - "The shared build workflow signs each image with cosign. A Kyverno policy enforces it in staging and audits in prod."
      - "Nine third-party images must be mirrored and signed before prod can enforce."
    decisions:
      - "A KMS key over keyless signing, to keep private repo names out of a public transparency log."
    reworded: "add cosign signing to builds and have the cluster reject unsigned images"
    symptom: "What stops someone from running a container in prod that they built on their laptop? I want proof it came from our pipeline."

  - task: "Define SLOs and burn-rate alerts for pay run submission"
    ticket: "OBS-163"
    repos: ["observability-config"]
    outcomes:
      - "Agreed two objectives with Product: 99.9% of submissions succeed and 99% are acknowledged in five seconds, over 30 days."
      - "Added fast and slow burn monitors and a dashboard. The error budget policy is still a draft."
    decisions:
      - "Validation errors do not count, as they are the customer's input."
    reworded: "we need service level objectives for submitting a payroll, with alerting on the error budget"
    symptom: "Leadership keeps asking how reliable the Submit Payroll button is and we have no agreed number or target."

  - task: "Shut down non-production environments at night and on weekends"
    repos: ["k8s-deploy", "infra-terraform"]
    outcomes:
      - "Dev and QA workloads and databases stop from 20:00 to 06:00 and all weekend, saving about $7,800 a month. A namespace annotation opts out."
    reworded: "put dev and qa on a sleep schedule outside working hours"
    symptom: "our test envs cost the same at 3am on a sunday as on tuesday afternoon, with nobody using them"

  - task: "Put PgBouncer in front of people-db"
    ticket: "DATA-370"
    repos: ["people-api", "k8s-deploy"]
    outcomes:
      - "At 120 pods, people-api held 4,800 mostly idle connections. Three PgBouncer replicas in transaction mode bring that to about 250."
      - "Turned off Rails prepared statements. Migrations connect directly because they take advisory locks."
    decisions:
      - "PgBouncer over RDS Proxy, which pinned nearly every session in our test."
    reworded: "add a connection pooler for the people database"
    symptom: "whenever people-api scales out we get FATAL: remaining connection slots are reserved"

  - task: "Retire the last Jenkins server"
    repos: ["ci-workflows", "infra-terraform"]
    outcomes:
      - "Only four of 63 jobs had run this year. Ported them to scheduled GitHub Actions workflows and archived the job configs."
      - "The instance is stopped. Terminate it and remove its DNS record in 30 days if nobody complains."
    reworded: "time to kill off jenkins, move whatever still runs there"
    symptom: "That ancient build box with the butler logo is still up and unpatched. Does anything depend on it?"

  - task: "Unstick Temporal pay run workflows that failed replay after a deploy"
    ticket: "INC-455"
    repos: ["payrun-engine"]
    outcomes:
      - "A release inserted a garnishment activity in the middle of the workflow without a version guard. The 312 runs already waiting for approval no longer matched their history."
      - "Wrapped the change in Workflow.getVersion and redeployed. 309 resumed by themselves and three were reset to their last good task."
      - "Checked against the payments table that nobody was paid twice."
      - "Added a CI step that replays 50 recorded histories against new code."
    decisions:
      - "Patched forward, because a rollback would have broken the runs started on the new code."
    reworded: "in-flight temporal workflows are wedged since the payrun release, help me get them moving"
    symptom: "Payrolls started before the release sit on 'processing' forever, newer ones are fine. Worker log is full of NonDeterministicException."

  - task: "Give webhook-relay fixed egress IP addresses"
    repos: ["infra-terraform", "webhook-relay"]
    outcomes:
      - "webhook-relay now runs in dedicated subnets that leave through three reserved Elastic IPs, protected from deletion. Sent the list to the docs team for publishing."
    reworded: "outbound webhooks should always come from the same static IPs"
    symptom: "An enterprise customer's firewall team wants to know which source addresses to allow for our event callbacks."

  - task: "Respond to a payment provider API key committed to the ledger-export repo"
    ticket: "SEC-775"
    repos: ["ledger-export"]
    outcomes:
      - "The key had been in a test fixture for six days. Revoked it and stored the replacement in Vault; the provider's log shows no use from outside our network."
      - "Turned on GitHub push protection for the whole org."
    decisions:
      - "Did not rewrite history, since the key is dead and the repo is private."
    reworded: "someone pushed a live api key to ledger-export, we have to rotate it and check for abuse"
    symptom: "scanner found a working payments credential sitting in a test fixture in git. what now"

  - task: "Create a Backstage template for new services"
    repos: ["backstage", "service-template"]
    outcomes:
      - "The template makes a repo with a Dockerfile, CI, Helm values, an Argo CD app and a catalog entry. A trial service reached staging in 14 minutes."
      - "Kotlin only for now; team Talent has asked for a TypeScript variant."
    reworded: "add a scaffolder to backstage so teams can spin up a service themselves"
    symptom: "Starting a new microservice means copying an old repo and spending three days renaming things."

  - task: "Fix the Debezium connector that feeds payroll data to Snowflake"
    ticket: "DATA-377"
    repos: ["cdc-connectors"]
    outcomes:
      - "The connector task had failed on a 3 MB row and stayed down for four days, while its replication slot retained 600 GB of WAL."
      - "Excluded the attachment column and restarted it. It caught up in five hours without a new snapshot."
      - "Added monitors on task state and slot lag."
    decisions:
      - "Dropped the column from capture over raising the message limit, as Analytics does not use it."
    reworded: "cdc from postgres into snowflake has stopped, get debezium going again"
    symptom: "Analysts say the warehouse has no pay data newer than Thursday, and there's an inactive replication slot piling up WAL."

  - task: "Load test the year-end W-2 download peak"
    ticket: "PLAT-2160"
    repos: ["load-tests", "docvault"]
    outcomes:
      - "Wrote a k6 scenario from last January's traffic and ran it at three times that peak."
      - "docvault topped out at 1,900 requests a second on KMS decrypt throttling. With S3 bucket keys on the test data it reached 6,000."
      - "Left: the same change in prod, and a rerun in December."
    reworded: "simulate january's W-2 rush with k6 and see what falls over first"
    symptom: "Will we survive two million employees all fetching their annual tax form on the same morning?"

  - task: "Stop Argo CD showing apps as permanently OutOfSync"
    repos: ["k8s-deploy"]
    outcomes:
      - "The base chart set replicas on Deployments that an HPA also manages, so self-heal kept resetting them. Omitted the field when autoscaling is on; all 17 apps are synced."
    reworded: "a bunch of argo apps never reach Synced, sort out the drift"
    symptom: "gitops and the autoscaler seem to be fighting, replica count snaps back to 3 every few minutes and the diff never clears"

  - task: "Automate change management evidence for the SOC 2 audit"
    ticket: "GRC-220"
    repos: ["compliance-tools"]
    outcomes:
      - "A monthly job joins each production deploy to its pull request, approver and check results, and writes a CSV to the evidence bucket."
      - "Backfilled the audit period: 3,412 deploys, of which five were emergency merges with no review. Compliance is writing those up as exceptions."
    decisions:
      - "Started from deploy history, not merges, because the auditors sample from what reached production."
    reworded: "script the soc2 export that shows prod changes were approved"
    symptom: "The auditors picked 40 releases and want proof that a second person reviewed each. I am not taking screenshots again."

  - task: "Migrate the batch node groups from Cluster Autoscaler to Karpenter with spot instances"
    ticket: "COST-112"
    repos: ["infra-terraform", "k8s-deploy"]
    outcomes:
      - "Report and export jobs now run on a Karpenter spot pool across 14 instance types, with interruption handling."
      - "Nodes are ready in 50 seconds, down from four minutes, and batch compute costs 58% less."
    decisions:
      - "Anything that moves money stays on on-demand nodes, since an interruption near cutoff costs more than the saving."
    reworded: "use karpenter + spot for the batch workloads"
    symptom: "Report and export jobs can be retried safely, so why are they on full-price machines that take four minutes to show up?"

  - task: "Debug SAML single sign-on failures for one enterprise customer"
    ticket: "SUP-5231"
    repos: ["authgate"]
    outcomes:
      - "The customer's Entra ID tenant rolled over its signing certificate, and authgate still held the metadata uploaded two years ago."
      - "Loaded the new metadata and logins recovered. Proposed a daily refresh from the metadata URL; 19 other tenants roll over within 90 days."
    reworded: "one big client can't log in via SAML, can you see what's wrong in authgate"
    symptom: "All 6,000 staff at a single customer get 'invalid signature on assertion' coming back from their Microsoft login. Other tenants are fine."

  - task: "Add a CI check that catches unsafe database migrations"
    repos: ["ci-workflows", "payrun-engine"]
    outcomes:
      - "Squawk now lints changed Flyway files and fails on non-concurrent index builds, table rewrites and a missing lock_timeout."
      - "Run against last year's migrations, it flagged both of those that caused outages. It is required on payrun-engine and advisory elsewhere."
    decisions:
      - "A label from team Datastores overrides it, because small tables do not need the care."
    reworded: "lint sql migrations in PRs for dangerous operations"
    symptom: "Twice now an ALTER TABLE has locked a hot table in prod and no reviewer spotted it. Can we catch that before merge?"

  - task: "Bootstrap an EU region for customers with data residency requirements"
    ticket: "PLAT-2171"
    repos: ["infra-terraform", "org-policies"]
    outcomes:
      - "Created the prod-eu account with a VPC, an empty EKS cluster and its own KMS keys in eu-central-1."
      - "A service control policy denies resource creation outside EU regions; confirmed with a test bucket."
      - "Listed what would still carry personal data to the US: log shipping, outbound mail and the warehouse feed. Each needs an owner."
      - "No application is deployed yet. Tenant routing is waiting on a design from team Identity."
    decisions:
      - "A separate account over a second region in prod, so that policy enforces the boundary."
      - "Frankfurt over Dublin, because the first two contracts name Germany."
    reworded: "stand up the base AWS footprint in frankfurt for EU tenants"
    symptom: "Sales signed a German employer whose contract says staff records can never leave Europe. Where do we host them?"

  - task: "Rate limit the public API per customer"
    ticket: "PLAT-2148"
    repos: ["api-gateway"]
    outcomes:
      - "Kong now allows 600 requests a minute per API client and answers 429 with Retry-After."
      - "A week in log-only mode showed four integrators over the limit. They have a temporary higher tier until the end of the quarter."
    decisions:
      - "Fail open if the counter store is down, since a limiter outage should not stop payroll imports."
    reworded: "add per-tenant throttling in kong for the partner api"
    symptom: "one integrator polls /v2/employees in a tight loop and slows things down for every other client"

  - task: "Send report-builder queries to a read replica"
    repos: ["report-builder", "infra-terraform"]
    outcomes:
      - "Added a dedicated Aurora reader with a custom endpoint and pointed report-builder at it, with a five-minute statement timeout. Peak writer CPU fell from 92% to 41%."
    reworded: "get report-builder off the primary and onto a reader"
    symptom: "Whenever an HR admin runs a big custom report, the writer's CPU pegs and saving anything gets slow for everybody."

  - task: "Fix self-hosted GitHub Actions runners running out of disk"
    repos: ["ci-runners"]
    outcomes:
      - "Long-lived runners kept Docker layers and workspaces between jobs. Switched to ephemeral runner pods with a fresh 80 GB volume each; no failures in 600 jobs."
    decisions:
      - "Ephemeral runners over a cleanup cron, which could remove layers in the middle of a build."
    reworded: "our gha runners keep filling their disks"
    symptom: "builds fail at random with `write /var/lib/docker/tmp: no space left on device` and pass on rerun"

  - task: "Switch Vault to KMS auto-unseal"
    ticket: "SEC-781"
    repos: ["infra-terraform", "runbooks"]
    outcomes:
      - "Migrated all three Vault nodes from Shamir to an AWS KMS seal. Restarted each in turn and it rejoined without help."
      - "The old shares are now recovery keys, and the runbook says so."
    decisions:
      - "The key policy denies deletion, because losing that key would lose every secret."
    reworded: "make vault unseal itself using aws kms"
    symptom: "Every time the secrets server restarts we have to phone three key holders before any app can start."

  - task: "Alert when the nightly general ledger export does not run"
    repos: ["ledger-export", "observability-config"]
    outcomes:
      - "The job had been left suspended for three nights, and we only alerted on failures. It now sends a heartbeat on success, and team Ledger is paged after 26 hours without one."
    reworded: "add a dead man's switch for the ledger-export nightly job"
    symptom: "A customer's accountant noticed three days of journal entries missing before we did. Nothing errored, it just never started."

  - task: "Add default-deny network policies to the payments namespace"
    ticket: "SEC-786"
    repos: ["k8s-deploy"]
    outcomes:
      - "Built an allowlist from a week of Hubble flows and applied Cilium policies. Only payrun-engine and the admin console can now reach bank-gateway."
      - "Ingress is enforced. Egress stays in audit mode until a full month-end cycle has been seen."
    decisions:
      - "Hostname rules for the banks, because their addresses change without notice."
    reworded: "lock down pod to pod traffic for the payments ns, deny unless allowed"
    symptom: "The pentest showed that any pod in the cluster can open a connection to the service that sends money."

  - task: "Enforce cost allocation tags and report AWS spend by team"
    repos: ["infra-terraform", "org-policies"]
    outcomes:
      - "Added team and service default_tags to every provider block and a tag policy to the organization. Unattributed spend fell from 44% to 7%."
      - "A monthly per-team breakdown goes to engineering managers. Shared cluster cost is split by CPU requests."
    reworded: "tag everything in aws with an owner so we can do showback per team"
    symptom: "CFO wants to know how much of the cloud bill is Benefits vs Time vs Payroll and I can't attribute half of it"

  - task: "Block production deploys during payroll cutoff windows"
    ticket: "PLAT-2182"
    repos: ["ci-workflows", "release-calendar"]
    outcomes:
      - "The promote workflow reads a calendar of bank cutoffs and holidays, and refuses money-moving services for four hours before each."
      - "An incident commander can override it with a reason, which is posted to Slack. Next year's dates still need adding."
    decisions:
      - "A calendar file over cron-style sync windows, because cutoffs shift around bank holidays."
    reworded: "set up an automatic deploy freeze around pay cutoffs"
    symptom: "Somebody shipped to payments 20 minutes before the bank deadline again. Asking nicely in Slack isn't working."

  - task: "Fix stale frontend assets served by CloudFront after admin-console releases"
    repos: ["admin-console", "edge-config"]
    outcomes:
      - "index.html was cached for a day while each release deleted the old hashed bundles it pointed to."
      - "index.html is now no-cache, bundles are immutable, and old ones are kept for 14 days."
    reworded: "cloudfront keeps serving the old admin-console build after we release"
    symptom: "HR admins get a white screen until they hard refresh, console says ChunkLoadError: Loading chunk 412 failed"

  - task: "Scan employee document uploads for malware"
    ticket: "SEC-792"
    repos: ["docvault", "infra-terraform"]
    outcomes:
      - "Uploads now land in a quarantine prefix, and GuardDuty Malware Protection tags them. Only clean files can be downloaded."
      - "Verified with the EICAR test file; the median delay is six seconds. Existing files have not been scanned."
    decisions:
      - "The managed scanner over ClamAV, so that we have no signature updates to run."
      - "Password-protected archives are rejected because they cannot be inspected."
    reworded: "add antivirus checks on files uploaded to docvault"
    symptom: "A new hire could attach an infected PDF as their ID, and HR would just open it. Do we check those at all?"

  - task: "Replace the deprecated Node 16 runtime on our Lambda functions"
    repos: ["lambda-functions"]
    outcomes:
      - "Moved 12 of 14 functions to Node 22 and AWS SDK v3. The two spreadsheet import functions need a native module rebuilt first."
    reworded: "upgrade the lambdas still on node16"
    symptom: "AWS Health notice says we soon won't be able to update some of our serverless functions because their JavaScript version is end of life"

unrelated:
  - "payrun-engine needs a new env var for the Canadian pilot, can you add it to the staging values"
  - "how do I register a new avro schema for the kafka expense-claims topic"
  - "Create a Datadog login for the new product manager, view only."
  - "taxcalc is rounding Oregon transit tax differently from the state's calculator. Which version of the rate tables is deployed?"
  - "write a terraform module for SNS topics with sensible defaults"
  - "swap my pagerduty shift next thursday with whoever has the following week"
  - "Can you add the Figma tile to Okta for the design group?"
  - "argo cd ui should show a red banner on the prod instance so people stop mixing it up with staging"
  - "employee-portal is missing a Content-Security-Policy header. Draft one in report-only mode."
  - "notify-hub texts to UK mobiles are failing, twilio error 21408 permission to send an SMS has not been enabled for the region"
  - "Resize the Snowflake warehouse that marketing uses and give it a credit cap."
  - "people-api returns 500 when a surname contains an emoji"
  - "add a github actions job that spell checks the help centre markdown"
  - "payslip-renderer prints boxes instead of Japanese characters, probably a font missing from the image"
  - "Set up a Cloudflare redirect from jobs.example.com to the new careers page."
  - "is redis sorted sets a sane choice for the peer recognition leaderboard?"
  - "Backstage TechDocs isn't rendering mermaid diagrams"
  - "bank-gateway is getting a FedNow integration next year. Review the design doc for infra needs and tell me what's missing."
  - "whats the vault cli command to see previous versions of a kv entry"
  - "leave-service needs next year's Irish public holidays loaded"
  - "Can Kong rewrite /v1/workers to /v2/contractors without a redirect?"
  - "we want pgvector on a fresh aurora instance for the resume matching prototype"
  - "timeclock-api geofence check rejects people at the Denver warehouse. Is the maps provider returning bad coordinates?"
  - "docvault thumbnails for iphone HEIC photos come out sideways"
  - "Write a Lambda that posts the office lunch menu to Slack at 11."
  - "The Temporal team is offering a cloud trial. Summarise how their pricing works for me."
  - "rename the default branch on benefits-sync from master to main"
  - "onboard-web source maps aren't uploading to sentry so the stack traces are all minified"
  - "report-builder xlsx files open with a 'we found a problem with some content' prompt in Excel"
  - "Add a CloudFront geo restriction for sanctioned countries on the marketing site, legal sent the list."
  - "kyverno policy to forbid hostPath mounts pls"
  - "authgate is adding passkeys. What has to be served under /.well-known for the iOS and Android apps?"
  - "can opensearch do synonyms? HR wants 'RN' to match 'registered nurse' in job titles"
  - "Generate an architecture diagram of filing-service for Thursday's new starter talk."
  - "need a gpu node group in the dev EKS cluster for the receipt OCR experiment"
  - "webhook-relay should sign payloads with sha256 instead of sha1, how do we roll that out without breaking receivers"
  - "ledger-export has to support Xero. Set up a developer sandbox for the team."
  - "admin-console build prints 200 sass deprecation warnings, can you quiet them"
  - "terraform fmt pre-commit hook not firing"
  - "Turn on Datadog session replay for the public pricing page only."
  - "back to the kafka zookeeper to kraft migration, which brokers were left?"
  - "Let's carry on moving the helm charts from ChartMuseum to OCI."
  - "where did we get to with the yubikey rollout for okta admins"
  - "Pick up the job of converting benefits-sync from pip to uv. The lockfile was done but the Dockerfile wasn't."
  - "continue the protobuf breaking change checks we started for taxcalc's grpc api"
  - "We began renaming the Snowflake roles to the new convention last quarter. Finish the finance ones."
  - "resume the gp2 to gp3 volume conversion"
  - "The status page move we were doing in the spring, did the subscriber list ever get imported?"
  - "picking the launchdarkly stale flag cleanup back up, think we got as far as the letter m"
  - "Can we finish the Confluence to markdown export from a while ago? The attachments were still broken."
  - "more on the IMDSv2 enforcement, there were a few windows hosts outstanding"
  - "You drafted interview questions for the senior SRE role with me before. Let's do the system design round now."
  - "reopening the mysql charset conversion for the old recruiting app, utf8mb4 on the last two schemas"
  - "that domain registrar transfer we kicked off, are the .co.uk ones through yet"
  - "Continue with the Airflow 3 DAG rewrites from where we stopped."
  - "lets wrap up the rabbitmq quorum queue switch for the expenses app"
  - "I have answers to the questions you raised on the service mesh RFC. Ready for a second draft?"
  - "still need to finish teh fastlane match setup for the mobile team"
  - "Last time we got halfway through the acquired company's Heroku inventory. Do the add-ons next."
  - "back on the cheque printing server replacement, the new printer drivers arrived"
  - "explain cgroups v2 briefly"
  - "Draft the platform team's Q3 roadmap slide from these bullet points."
  - "jq to flatten a nested array of objects into csv?"
  - "The office wifi drops video calls in the big meeting room. What should I ask the facilities vendor?"
  - "android push notifications stopped, FCM says SENDER_ID_MISMATCH"
  - "We need a security.txt and a disclosure policy page."
  - "git rebase went wrong and i lost two commits, help"
  - "Compare Metabase and Superset for the people analytics team. They mostly care about embedding."
  - "set up a private npm scope for the design system package"
  - "Which of our dependencies are AGPL? Legal needs a licence list for due diligence."
  - "write my self review"
  - "apple developer account agreement needs accepting, who is the account holder"
  - "Is DynamoDB a good fit for storing pulse survey answers? About 5 million small writes a month."
  - "make a slack workflow for people to book platform office hours"
  - "the wordpress blog shows 'Briefly unavailable for scheduled maintenance' and won't come back"
  - "I need a maintenance page in English, French and Spanish that we can host separately."
  - "what's our process for requesting a bedrock token quota increase"
  - "Give me a blameless postmortem template, one page at most."
  - "makefile says *** missing separator. Stop."
  - "The e-signature vendor is changing its API version in June. Read their changelog and list what affects offer letters."
  - "how many unused zoom and miro seats do we have"
  - "Set up transcoding for the training videos in the new learning module."
  - "tmux copy mode not reaching system clipbaord"
  - "Should we use UUIDv7 or bigint keys for the new performance reviews service?"
  - "need an mqtt broker for the badge reader hardware prototype, what are the options"
  - "Plan a half-day Go workshop for the support engineers."
  - "the exchange rate feed returned yesterday's EUR rate today, is there a second provider we could compare with"
  - "Can you put CODEOWNERS in the handbook repo so that People Ops reviews policy pages?"
  - "translation sync from crowdin is overwriting the french plurals"
  - "Procurement wants a carbon footprint estimate for our hosting. What data can we get?"
  - "add axe accessibility checks to storybook"
  - "Order of steps to wipe and return 15 leased laptops through Jamf?"
  - "zendesk to jira link stopped copying comments across"
  - "Review this bash script for quoting bugs before I hand it to IT."
  - "we're sponsoring a university hackathon, need 20 throwaway sandboxes for the students"
  - "How do I serve an llms.txt and a sitemap from the developer docs site?"
  - "calendar feed for interview scheduling gives an invalid ics in outlook"
  - "Work out an on-call stipend proposal for my manager. Weekdays and weekends should pay differently."
  - "regex for UK postcodes"
  - "The data science team wants JupyterHub. What's the smallest setup that would do for five people?"
