# A model-written, model-labelled set for the similar-work benchmark. Nothing here is real work.
# A company that makes a learning platform for universities, on GKE, Cloud SQL, RabbitMQ, Keycloak, Fastly, GitLab CI and Flux.
work:
  - task: "Investigate examhall 503s at the start of the 09:00 exam sitting"
    ticket: "INC-412"
    repos: ["examhall", "fleet"]
    outcomes:
      - "About 14,000 students opened their papers within 90 seconds. The HPA reacted, but new nodes took four minutes to join, so six pods carried the whole sitting."
      - "Added a KEDA scaler that reads the exam timetable and raises replicas 20 minutes before any sitting with more than 500 candidates."
      - "The next morning's sitting ran without errors. Ad hoc quizzes are not in the timetable and still depend on CPU scaling."
    decisions:
      - "Scale from the timetable instead of raising minReplicas, because the service is nearly idle for 40 weeks of the year."
    reworded: "need to work out why examhall returns service unavailable right when the morning exams open"
    symptom: "Whenever a big cohort clicks Start at the same moment they get an error page for a few minutes, then it clears by itself. Can we have capacity ready beforehand?"

  - task: "Upgrade the gradebook Cloud SQL instance from Postgres 13 to 16"
    ticket: "DATA-233"
    repos: ["gradebook", "tf-datastores"]
    outcomes:
      - "Rehearsed on a clone, then cut production over with logical replication; writes were paused for 48 seconds."
      - "Sequences had to be advanced by hand, and ANALYZE was needed before query plans recovered."
      - "The old instance is stopped and can be deleted after the exam boards meet."
    decisions:
      - "Logical replication over an in-place upgrade, which took 35 minutes in rehearsal and offered no quick way back."
    reworded: "move gradebook's db to pg16"
    symptom: "Google is charging extended support for the database that holds student marks because its major version is so old. Where are we on getting off it?"

  - task: "Fix SAML login failures for Northmoor University after their IdP certificate rollover"
    ticket: "INC-398"
    repos: ["keycloak-config"]
    outcomes:
      - "Keycloak held a pinned copy of the old Shibboleth signing certificate and rejected every assertion. Imported the new one and logins recovered."
      - "Switched 41 institutions to automatic metadata refresh. Nine publish no metadata URL and remain pinned."
    decisions:
      - "Accept both old and new signing keys during a rollover, since universities rarely warn us."
    reworded: "Northmoor changed the signing cert on their identity provider and SSO broke, can you sort out our side"
    symptom: "one whole campus can't sign in, everyone else is fine. log says `Invalid signature in response from identity provider`"

  - task: "Reduce the GCS bill for lecturecast recordings"
    ticket: "COST-71"
    repos: ["tf-storage", "lecturecast"]
    outcomes:
      - "The bucket held 610 TB in Standard, of which 72% had not been read for over a year."
      - "Lifecycle rules now move source masters to Archive after 30 days and playback renditions to Nearline after 180."
      - "Expected saving is about $7,900 a month once the one-off transition charges are paid."
    decisions:
      - "Renditions stop at Nearline because resit students rewatch old lectures and colder retrieval fees would eat the saving."
      - "Nothing is deleted; recordings belong to the institutions."
    reworded: "Can we put old lecturecast videos on cheaper storage classes?"
    symptom: "finance is asking why we pay full price to keep hundreds of terabytes of lectures nobody has watched in years"

  - task: "Speed up the courseware merge request pipeline"
    repos: ["courseware", "ci-templates"]
    outcomes:
      - "Median duration fell from 38 to 13 minutes by splitting RSpec over ten jobs by recorded timings and keying the gem and asset caches on the lockfiles."
      - "Asset precompilation is now the longest step, at five minutes."
    decisions:
      - "Kept the full suite on every MR; test selection missed two real failures in a trial."
    reworded: "courseware CI is too slow, pls parallelise the specs or cache more"
    symptom: "Devs on the Rails monolith wait well over half an hour for a green tick on every push."

  - task: "Sandbox autograder jobs with gVisor"
    ticket: "SEC-187"
    repos: ["autograder", "tf-gke"]
    outcomes:
      - "Student code now runs on a dedicated GKE Sandbox node pool, with no service account token mounted and all egress denied."
      - "Typical jobs are 8% slower. Two operating systems courses use perf counters and fail under gVisor; they stay on a separate tainted pool for now."
    decisions:
      - "gVisor over Kata Containers because GKE manages it and it needs no nested virtualisation."
    reworded: "put the autograder pods on a sandboxed runtime for stronger isolation"
    symptom: "Programming assignments get executed on the same kernel as our production services. I'm worried about a clever student breaking out of the container."

  - task: "Clear the herald RabbitMQ backlog delaying announcement emails"
    ticket: "INC-421"
    repos: ["herald"]
    outcomes:
      - "One announcement with a malformed attachment crashed consumers and was requeued forever, leaving 1.3 million messages waiting."
      - "Added a delivery limit of five and a dead-letter queue. The backlog drained in 50 minutes."
      - "There is no tool yet to replay dead-lettered messages."
    decisions: []
    reworded: "herald's queue in rabbit is piling up and not draining, have a look"
    symptom: "Lecturers post a notice to their class and students only get the mail six hours later"

  - task: "Migrate from ingress-nginx to the GKE Gateway API"
    ticket: "PLAT-1302"
    repos: ["fleet", "service-chart"]
    outcomes:
      - "The shared chart now renders HTTPRoutes, and 19 of 23 services have moved using weighted DNS."
      - "The remaining four rely on configuration-snippet annotations, which need rewriting as filters or moving into the applications."
    decisions:
      - "Chose the managed GKE controller over Envoy Gateway so there is no proxy fleet for us to patch."
    reworded: "let's carry on converting the Ingress objects to HTTPRoutes"
    symptom: "our nginx controller is being retired upstream. what's still behind it and what stops us from switching it off?"

  - task: "Find what is driving Prometheus memory growth and OOM kills"
    repos: ["observability", "gradebook"]
    outcomes:
      - "A gradebook latency histogram had gained a course_id label, creating 6.2 million series. Dropped it by relabelling, then removed it in code."
      - "Memory went from 58 GB to 17 GB. Every scrape job now has a sample_limit."
    decisions:
      - "Per-course breakdowns belong in logs, since the number of courses is unbounded."
    reworded: "prom keeps running out of memory, figure out which metric has the crazy cardinality"
    symptom: "All the graphs have ten-minute holes in them and the metrics server keeps restarting with exit code 137."

  - task: "Set up just-in-time production access for engineers"
    ticket: "SEC-203"
    repos: ["tf-iam"]
    outcomes:
      - "Replaced permanent Editor grants for 34 people with Privileged Access Manager entitlements that last two hours and need a reason and one approver."
      - "Whoever is on call is approved automatically. Requests are posted to the Trust team's channel."
    decisions:
      - "Used Google's own product instead of Teleport, as everything in scope is already governed by GCP IAM."
    reworded: "I want prod permissions to be temporary and granted on request, with an approval step"
    symptom: "auditor flagged that thirty-odd devs can change anything in the live project at any time"

  - task: "Fix the nightly rostersync import dropping enrolments"
    ticket: "INC-405"
    repos: ["rostersync"]
    outcomes:
      - "The job read a OneRoster CSV while the university was still uploading it over SFTP, and treated the missing rows as withdrawals."
      - "Restored 8,400 enrolments from the previous day's snapshot."
      - "Imports now wait for the manifest file and halt if they would remove more than 5% of a tenant's enrolments."
    decisions:
      - "A halted import waits for the Integrations team to confirm it, because genuine mass removals do happen at the end of term."
    reworded: "rostersync unenrolled a load of people during its overnight run, need to find out why and prevent it"
    symptom: "Thousands of students woke up to find their modules gone from their home page. The registrar says nobody withdrew."

  - task: "Build preview environments for merge requests"
    ticket: "DEVX-88"
    repos: ["ci-templates", "fleet", "campus-web"]
    outcomes:
      - "Labelling an MR with preview deploys it to its own namespace under preview.example.com, with a seeded demo university."
      - "Environments are removed on merge or after three idle days. campus-web is onboarded; backend services are next."
    decisions:
      - "One shared Postgres with a database per environment, because a new instance took 12 minutes to create."
    reworded: "spin up a throwaway deployment per MR, like review apps"
    symptom: "Designers want a link where they can click through a branch before it lands, without queueing for staging."

  - task: "Rotate the LTI 1.3 signing keys in lti-bridge"
    ticket: "SEC-164"
    repos: ["lti-bridge"]
    outcomes:
      - "Published the new key in the JWKS for a week before signing with it, then withdrew the old one, which was four years old."
      - "Three tool vendors had hard-coded our public key and had to be contacted. A CronJob now rotates every 90 days."
    decisions:
      - "Seven days of overlap, as some vendors cache the key set for days."
    reworded: "time to roll the JWKS keypair that lti-bridge uses"
    symptom: "The private key behind our launches into third-party teaching tools is years old. How do we swap it without breaking the vendors?"

  - task: "Stop Redis evicting courseware sessions"
    repos: ["courseware", "tf-datastores"]
    outcomes:
      - "Sessions and the fragment cache shared one Memorystore instance with allkeys-lru, so cache bursts pushed sessions out."
      - "Sessions now have their own 8 GB instance with noeviction and an alert at 75% memory."
    decisions:
      - "Split the instances instead of growing the shared one; the cache fills whatever it is given."
    reworded: "session keys are getting kicked out of redis when the cache fills up, can we separate them"
    symptom: "users get randomly logged out mid-afternoon when the site is busy, long before the timeout"

  - task: "Upgrade the GKE clusters from 1.30 to 1.32"
    ticket: "PLAT-1266"
    repos: ["tf-gke", "fleet"]
    outcomes:
      - "Staging and EU production are on 1.32. Two FlowSchema manifests on a removed beta API had to be updated first."
      - "A PodDisruptionBudget with maxUnavailable 0 on agora stalled node drains until it was corrected."
      - "US production is waiting for the end of midterms."
    decisions:
      - "Blue-green node pool upgrades, for a fast rollback."
    reworded: "bump kubernetes two minor versions across our clusters"
    symptom: "Got a notice that our control plane version is nearing end of support and will be force-upgraded. I think the US one is still behind."

  - task: "Fix large uploads to handin failing near deadlines"
    ticket: "INC-430"
    repos: ["handin", "campus-web"]
    outcomes:
      - "Files were proxied through the API pods, and anything that took more than 60 seconds hit the backend timeout. Slow halls-of-residence Wi-Fi made it common."
      - "Browsers now send files straight to GCS with resumable signed URLs; tested with 5 GB on a throttled link."
      - "Sent support a list of the 212 students whose attempts failed in the past fortnight, so that institutions can review their penalties."
      - "The mobile app still uses the old endpoint."
    decisions:
      - "The submission time is when the upload starts, agreed with the Assessment team so slow connections are not marked late."
      - "Did not simply raise the timeout, because a pod restart would still lose the transfer."
    reworded: "big files time out when people upload them to handin"
    symptom: "Architecture students say the progress bar on their 2GB portfolios dies partway, and they end up with late penalties."

  - task: "Define SLOs and burn-rate alerts for the core student journeys"
    ticket: "OBS-54"
    repos: ["observability"]
    outcomes:
      - "Wrote Sloth specs for signing in, opening a course, submitting work and saving an exam answer, with multi-window alerts and an error budget dashboard."
      - "Targets are 99.9% over 28 days, and 99.95% for saving answers. Product has yet to agree what happens when a budget is spent."
    decisions:
      - "Measure at the load balancer so that requests which never reach a pod still count."
    reworded: "set up service level objectives + error budgets for the main things students do"
    symptom: "Leadership wants a number for whether signing in, handing in and sitting exams are reliable enough, and a warning when we're on course to miss it."

  - task: "Replace service account JSON keys in GitLab CI with Workload Identity Federation"
    ticket: "SEC-171"
    repos: ["ci-templates", "tf-iam"]
    outcomes:
      - "Pipelines in 27 projects now exchange the job's ID token for short-lived GCP credentials."
      - "Deleted 19 keys and enabled the org policy that blocks creating new ones."
    decisions:
      - "Production roles are bound to protected branches through token claims, so a feature branch cannot deploy."
    reworded: "make gitlab jobs auth to GCP via OIDC instead of key files"
    symptom: "there are never-expiring google credentials sitting in our pipeline variables and I want them gone"

  - task: "Get the course search OpenSearch cluster out of red status"
    ticket: "INC-388"
    repos: ["seeker", "tf-datastores"]
    outcomes:
      - "Two data nodes passed the flood-stage disk watermark because every reindex left its predecessor behind. Deleted 31 orphaned indices, lifted the write block and reallocated shards."
      - "The reindex job now removes the previous index after the alias swap."
    decisions: []
    reworded: "opensearch is red again, unassigned shards and disks nearly full"
    symptom: "Newly added course materials never show up when you search for them. seeker logs `cluster_block_exception ... read-only-allow-delete`"

  - task: "Move lecturecast transcoding to Spot VMs"
    ticket: "COST-78"
    repos: ["lecturecast", "tf-gke"]
    outcomes:
      - "ffmpeg workers run on a Spot pool across three machine families and checkpoint after each five-minute segment, so a preemption loses little."
      - "Encoding compute is down 64%, and p95 time to publish rose by three minutes."
    decisions:
      - "Kept two on-demand nodes as a floor so recordings still publish when Spot capacity runs out."
    reworded: "run the video transcode workers on preemptible nodes"
    symptom: "We pay on-demand rates for all that ffmpeg CPU even though the jobs could be interrupted and retried. Cheaper way?"

  - task: "Run a point-in-time restore drill for the courseware database"
    repos: []
    outcomes:
      - "Restored the 3.1 TB database to a new instance in 2 hours 40 minutes, against a contractual RTO of four hours. Row counts and sampled checksums matched."
      - "The runbook omitted database flags and private service access; both are added. The evidence is filed for the audit."
    decisions:
      - "Repeat once a term, outside assessment weeks."
    reworded: "let's test PITR on the courseware postgres and time it"
    symptom: "If someone wiped the main database tomorrow, do we actually know the backups work and how long we'd be down?"

  - task: "Fix Cloud NAT port exhaustion on calls to the plagiarism vendor"
    ticket: "NET-92"
    repos: ["tf-network", "origincheck"]
    outcomes:
      - "origincheck opened a new connection per request to a single vendor address and used up the 64 ports allotted to each node."
      - "Turned on dynamic port allocation up to 4,096 and HTTP keep-alive in the client. OUT_OF_RESOURCES drops are at zero."
    decisions:
      - "No additional NAT addresses, because the vendor would have to allowlist them."
    reworded: "origincheck is running out of NAT source ports on outbound requests"
    symptom: "similarity reports stall on busy nights with `dial tcp: i/o timeout`, but the vendor swears our requests never reach them"

  - task: "Cull idle JupyterHub servers on the labs cluster"
    repos: ["labs-hub"]
    outcomes:
      - "Enabled the idle culler at 60 minutes with a 12-hour maximum age. Overnight node count dropped from 85 to 9; home directories are untouched."
    decisions:
      - "The deep learning course gets 24 hours, as its training runs are long."
    reworded: "auto shut down jupyter servers that nobody is using"
    symptom: "Students close the laptop after a practical and their notebook pods keep running all weekend on our dime."

  - task: "Set up SPF, DKIM and DMARC for notification email"
    repos: ["tf-dns", "herald"]
    outcomes:
      - "Mail was signed with the provider's domain, so it failed alignment. Added our own DKIM selectors and a custom return path on notify.example.com."
      - "Flattened an SPF record that needed 12 lookups. DMARC is at p=quarantine and 99.6% of mail passes."
      - "Move to p=reject after a month of clean reports."
    decisions:
      - "Send from a subdomain to keep its reputation apart from corporate mail."
    reworded: "sort out the sender authentication DNS records for herald mail, dkim/dmarc etc"
    symptom: "our emails land in junk at every uni that uses Outlook"

  - task: "Split the monolithic Terraform state"
    ticket: "PLAT-1180"
    repos: ["tf-network", "tf-gke", "tf-datastores"]
    outcomes:
      - "Moved 2,300 resources into separate network, cluster and data store states per environment, using removed and import blocks. Nothing was recreated."
      - "A plan takes about 50 seconds instead of 14 minutes."
    decisions:
      - "Stacks find each other through data sources instead of remote state, so they need no read access to each other's state."
    reworded: "break our one giant tfstate into smaller stacks"
    symptom: "A one-line infra change takes a quarter of an hour to plan and holds the lock so nobody else can do anything."

  - task: "Scrub student personal data from application logs"
    ticket: "SEC-195"
    repos: ["observability", "courseware", "rostersync"]
    outcomes:
      - "Found names, email addresses, student numbers and disability accommodation notes in logged request parameters."
      - "Added parameter filters to both applications and a redaction stage in Alloy. Loki delete requests removed the affected 30 days."
      - "The data protection officer has the write-up."
    decisions:
      - "Log the opaque user id so that support can still follow a request."
    reworded: "redact PII before it gets into Loki"
    symptom: "I was debugging and could read a student's name, email and medical adjustments right there in Grafana Explore. That can't be ok under FERPA."

  - task: "Stop docview workers hanging on LibreOffice conversions"
    repos: ["docview"]
    outcomes:
      - "Some PowerPoint files with embedded objects made soffice spin forever, and defunct processes piled up until no worker slots were free."
      - "Each conversion now has its own profile directory and a 120-second limit, and tini reaps children. Failed files fall back to a download link."
    decisions: []
    reworded: "docview has stuck soffice processes again, needs a timeout or something"
    symptom: "Slide decks just show 'Preparing preview' forever until someone bounces the pods"

  - task: "Roll out OpenTelemetry tracing across the submission path"
    repos: ["handin", "gradebook", "observability"]
    outcomes:
      - "handin and gradebook export spans to Tempo through a collector, and trace context is carried in message headers across the queue."
      - "Log lines link to their traces. origincheck is not instrumented yet."
    decisions:
      - "Tail sampling keeps all errors, everything slower than two seconds and 2% of the rest, to bound storage."
    reworded: "add distributed traces from handin through to gradebook w/ otel"
    symptom: "When a submission is slow to appear for the marker I can't tell which service ate the time. I'd like to follow one request across every hop."

  - task: "Automate TLS certificates for university custom domains"
    ticket: "NET-85"
    repos: ["edge-config", "tenant-admin"]
    outcomes:
      - "Moved 112 of 126 customer hostnames from hand-uploaded certificates to Fastly managed TLS with delegated ACME challenges."
      - "The other 14 have CAA records that exclude Let's Encrypt; customer success is chasing their IT departments."
    decisions:
      - "DNS validation, so that a certificate exists before a customer points traffic at us."
    reworded: "make the certs on customers' vanity hostnames renew by themselves"
    symptom: "yet another uni got NET::ERR_CERT_DATE_INVALID on their own branded URL because nobody emailed us a new pem in time"

  - task: "Put PgBouncer in front of the courseware database"
    ticket: "DATA-219"
    repos: ["courseware", "fleet"]
    outcomes:
      - "Three PgBouncer replicas in transaction mode now serve web and Sidekiq pods. Peak server connections fell from 3,800 to 320."
      - "Migrations connect directly because they take session-level advisory locks."
    decisions:
      - "A central pool instead of sidecars, whose connection count would still grow with the number of pods."
    reworded: "courseware needs a postgres connection pooler"
    symptom: "every time the monolith scales out we get `FATAL: remaining connection slots are reserved`"

  - task: "Deflake the campus-web Playwright suite"
    repos: ["campus-web"]
    outcomes:
      - "Eleven tests caused 90% of spurious failures. Most shared one student account between workers; three computed due dates from the real clock."
      - "Each worker now has its own account and a frozen clock. The rerun rate fell from 22% to 2%. Two drag-and-drop tests are quarantined."
    decisions:
      - "Cut retries from three to one so that new flakes are noticed."
    reworded: "the playwrite e2e tests are flaky, can you stabilise them"
    symptom: "Frontend folks just hit retry until the browser checks go green. Same commit, different failure each time."

  - task: "Provision a Canadian region for data residency"
    ticket: "PLAT-1340"
    repos: ["tf-gke", "tf-datastores", "fleet"]
    outcomes:
      - "Built the project, cluster, databases and buckets in Montreal, with backups in Toronto and an org policy restricting resource locations."
      - "A test tenant passes the smoke tests. The default SSD quota was too low for the search nodes and took two days to raise, so request it early for any future region."
      - "Outbound email and caption generation still go through the US; legal is deciding whether that is acceptable."
    decisions:
      - "A full independent cell instead of only a local database, because uploads and logs hold student records too."
      - "Fastly passes authenticated responses through uncached for these tenants, so that no copy rests at an edge location abroad."
    reworded: "stand up a copy of the stack in montreal"
    symptom: "The Ontario consortium won't sign unless student records never leave their country. What's left before we can promise that?"

  - task: "Rate-limit scripted clients of the public REST API"
    repos: ["edge-config"]
    outcomes:
      - "One institution's reporting script was making 900 requests a second and slowing everybody else."
      - "Fastly now limits each API token to 600 requests a minute and answers 429 with Retry-After. A week in log-only mode showed just four tokens affected."
    decisions:
      - "Keyed on token, not IP, because a whole campus can share one address."
    reworded: "add per-token throttling on the public api"
    symptom: "A single customer's cron script is hammering our endpoints and dragging down response times for all the other tenants"

  - task: "Widen the activity_events primary key to bigint"
    ticket: "DATA-241"
    repos: ["courseware"]
    outcomes:
      - "The id sequence was at 91% of the int4 range, with about seven weeks left."
      - "Added a shadow column with a sync trigger, backfilled in batches over four nights and swapped it in under a two-second lock."
      - "An alert now fires for any sequence past 70%; quiz_responses is next, at 58%."
    decisions:
      - "Avoided ALTER COLUMN TYPE, which would have locked the table for about six hours."
    reworded: "change activity_events.id from int to 64 bit without downtime"
    symptom: "one of our tables is closing in on 2.1 billion ids and inserts will start failing when it gets there"

  - task: "Automate staff offboarding across GitLab, Grafana and PagerDuty"
    repos: ["tf-iam"]
    outcomes:
      - "Found and removed 13 active accounts that belonged to former staff."
      - "Okta now deprovisions GitLab and PagerDuty through SCIM. A nightly job reconciles Grafana, since our edition lacks SCIM."
    decisions: []
    reworded: "when someone's deactivated in okta their accounts in our other tools should go away automatically"
    symptom: "A contractor who left in March can apparently still log in and see our repos."

  - task: "Fix websocket disconnects in live classroom polls"
    ticket: "INC-417"
    repos: ["pulse", "fleet"]
    outcomes:
      - "The load balancer's default 30-second backend timeout was closing every socket, and clients all reconnected at once."
      - "Raised the timeout to two hours and added a heartbeat and jittered reconnects. Confirmed in a 400-seat lecture."
    decisions: []
    reworded: "pulse sockets keep dropping every 30s"
    symptom: "Lecturer puts a question up for the room to vote on, and half the phones flash 'Reconnecting' and lose their answer."

  - task: "Set up Renovate for all service repositories"
    repos: ["renovate-config"]
    outcomes:
      - "Runs nightly on 46 repos. Minor dependency updates are grouped; patches merge automatically."
    decisions: []
    reworded: "get a bot opening dependency update MRs on every repo"
    symptom: "Our libraries drift years out of date because nobody remembers to bump them. I'd like that to just happen on its own."

  - task: "Attribute cloud spend to each university tenant"
    ticket: "COST-83"
    repos: ["finops"]
    outcomes:
      - "Joined the billing export with GKE cost allocation and per-tenant usage in BigQuery. 87% of spend is attributed, with a Looker Studio report by institution and by enrolled student."
      - "Five video-heavy customers cost more to host than they pay."
    decisions:
      - "Shared compute is divided by request time instead of seat count, which hid the heavy users."
    reworded: "break the GCP bill down by customer"
    symptom: "Sales is pricing a renewal and wants to know whether we make or lose money hosting that particular institution."

  - task: "Sign container images and enforce verification at admission"
    ticket: "SEC-178"
    repos: ["ci-templates", "fleet"]
    outcomes:
      - "Builds are signed with cosign using a Cloud KMS key. Kyverno rejects unsigned images in staging and only audits in production."
      - "Six third-party images need countersigning before production can enforce."
    decisions:
      - "A KMS key instead of keyless signing, to keep private repo names out of the public transparency log."
    reworded: "cosign everything we build and have kyverno block what isn't signed"
    symptom: "Nothing stops someone building a container on their laptop and running it in prod. How do we prove that what runs came from our pipeline?"

  - task: "Fix ClickHouse 'too many parts' errors in insights ingestion"
    ticket: "DATA-250"
    repos: ["insights"]
    outcomes:
      - "Consumers inserted one row at a time into a table partitioned by tenant and day, and merges could not keep up."
      - "Inserts are now batched at 50,000 rows or five seconds, and the table is partitioned by month. Replayed the missing 19 hours."
    decisions:
      - "Batching in the consumer instead of async inserts, so messages are acknowledged only after a durable write."
    reworded: "clickhouse is rejecting insights inserts, merges are falling behind"
    symptom: "tutors' student engagement charts are stuck on yesterday, the loader keeps failing with Code: 252"

  - task: "Reduce overnight pager noise"
    repos: ["observability", "runbooks"]
    outcomes:
      - "Of 214 pages in 60 days, 171 needed no action. Deleted 12 rules, downgraded 18 to tickets and added Alertmanager inhibition so that a lost node pages once."
      - "Every remaining page links to a runbook."
    decisions:
      - "CPU thresholds and single pod restarts never page."
    reworded: "go through the alerts that page out of hours and prune the useless ones"
    symptom: "I got woken up four times last night and every one resolved itself before I'd opened the laptop"

  - task: "Upgrade Keycloak from 22 to 26"
    ticket: "PLAT-1288"
    repos: ["keycloak-config", "fleet"]
    outcomes:
      - "Staging is on 26. Rewrote the hostname and proxy options and ported the login theme; the schema migration took 11 minutes on a production copy."
      - "Production is not done: the custom affiliation mapper still has to be rebuilt against the new SPI."
    decisions:
      - "Do production in reading week, because the cache format change ends all active sessions."
    reworded: "pick up the keycloak major version bump, prod is still on the old one"
    symptom: "Our login server is four major releases behind and no longer gets security fixes."

  - task: "Create an anonymised production snapshot for staging"
    ticket: "DATA-226"
    repos: ["db-masker"]
    outcomes:
      - "A weekly job clones production, replaces names, emails and free text with Greenmask, shuffles marks and loads a 10% tenant subset into staging."
      - "The job fails if it meets a column that has not been classified."
    decisions:
      - "Deterministic masking, so that joins across services still line up."
      - "Masking runs inside the production project, so raw data never leaves it."
    reworded: "refresh staging from a masked copy of the prod db"
    symptom: "Queries that fly in the test env crawl in real life because it has only 50 fake students. We need realistic data there without exposing anyone."

  - task: "Fix intermittent in-cluster DNS resolution failures"
    repos: ["tf-gke", "service-chart"]
    outcomes:
      - "kube-dns was dropping queries at peak, made worse by ndots:5 turning each external lookup into six."
      - "Enabled NodeLocal DNSCache and set ndots to 2 in the shared chart. Lookup p99 went from five seconds to 4 ms."
    decisions: []
    reworded: "pods sometimes can't resolve hostnames, is kube-dns overloaded?"
    symptom: "seeing `getaddrinfo EAI_AGAIN` here and there across lots of services, and random calls that take exactly 5s longer than usual"

  - task: "Add malware scanning for uploaded files"
    ticket: "SEC-199"
    repos: ["filescan", "tf-storage"]
    outcomes:
      - "New objects trigger ClamAV on Cloud Run, and infected ones are moved to a quarantine bucket. Median scan time is three seconds; verified with the EICAR test file."
      - "Files uploaded before this have not been scanned."
    decisions:
      - "Scanning is asynchronous and blocks only the download, so it can never make a student miss a deadline."
    reworded: "run an antivirus over whatever users upload"
    symptom: "A professor opened a student's attachment and it had a macro trojan in it. Their IT dept is asking why we let it through."

  - task: "Make the local development stack start with one command"
    repos: ["devstack"]
    outcomes:
      - "make up now starts the core services and their data stores with Compose profiles, prebuilt arm64 images and seed data."
      - "A clean MacBook reaches a working login in 12 minutes. Retired the 40-step wiki page."
    decisions:
      - "Compose instead of a local Kubernetes cluster, which did not fit in 16 GB of RAM."
    reworded: "want a single docker compose setup to run the whole platform locally"
    symptom: "new hires lose their first three days getting the app to run on their laptops"

  - task: "Fix stale campus-web pages served by Fastly after deploys"
    repos: ["edge-config", "campus-web"]
    outcomes:
      - "index.html was cached for an hour and pointed at hashed bundles that the deploy had already deleted."
      - "The deploy now purges HTML by surrogate key and keeps old bundles for 14 days."
    decisions:
      - "Keep old bundles instead of forcing a reload, which could interrupt someone mid-essay."
    reworded: "the CDN keeps handing out the previous index.html after we ship the frontend"
    symptom: "white screen + ChunkLoadError after every release"

  - task: "Load test the platform for the start of the autumn semester"
    ticket: "PLAT-1311"
    repos: ["loadtests"]
    outcomes:
      - "Wrote k6 scenarios for sign-in, the dashboard and syllabus downloads, modelled on last September's traffic."
      - "The platform held to 2.4 times last year's peak. The first limit was password hashing CPU in Keycloak, then an N+1 query on the dashboard."
      - "Doubled Keycloak's replicas. The query is with the Learning team, and a rerun is due once it is fixed."
    decisions:
      - "The pass mark is twice last year's peak, since enrolment is up 45%."
    reworded: "run k6 at first-week-of-term traffic levels and see what breaks"
    symptom: "We've signed a lot more universities since last year. Will we survive the day all the freshers show up in September?"

  - task: "Move application secrets from SOPS files to Secret Manager"
    ticket: "SEC-156"
    repos: ["fleet", "tf-iam"]
    outcomes:
      - "External Secrets Operator now syncs 140 secrets, with read access granted per namespace, and Reloader restarts pods when one changes."
      - "Removed the encrypted files and retired the shared age key. Values that remain in git history still need rotating."
    decisions:
      - "Secret Manager instead of Vault, which we would have to operate ourselves."
    reworded: "get rid of sops and use external-secrets for the apps"
    symptom: "Everyone on the team has the one age key that decrypts every production password in the gitops repo, and we can't see who has read what."

  - task: "Fix duplicate due-date reminders at the daylight saving change"
    ticket: "INC-436"
    repos: ["herald"]
    outcomes:
      - "The scheduler ran on Europe/London time, so the 01:30 run happened twice and 190,000 reminders were repeated. It now runs on UTC, with an idempotency key per student and assignment."
    decisions: []
    reworded: "the reminder cron double fired because of DST, make it safe"
    symptom: "the night the clocks went back everyone was told twice that their essay was due"

  - task: "Clean up old images in Artifact Registry"
    repos: ["tf-storage"]
    outcomes:
      - "Untagged and branch builds now expire; releases are kept. Freed 18 TB."
    decisions: []
    reworded: "add a retention policy to the docker registry"
    symptom: "we're apparently still paying to store every container we've built since 2021"

  - task: "Set up a site-to-site VPN to Eastvale's on-premises student information system"
    ticket: "NET-101"
    repos: ["tf-network"]
    outcomes:
      - "Two HA VPN tunnels with BGP are up to the campus firewall. Their address range overlaps our pod range, so traffic goes through Private NAT."
      - "Grade export reaches their Banner server. The failover test awaits their network team."
    decisions:
      - "Terminate in a separate VPC so that the campus has no route into production."
    reworded: "build the ipsec tunnels to the Eastvale campus network"
    symptom: "A customer refuses to expose their Banner server to the internet, but we have to push final grades into it. Need some private path."

  - task: "Add canary releases with automatic rollback for gradebook"
    ticket: "PLAT-1325"
    repos: ["fleet", "gradebook"]
    outcomes:
      - "Flagger shifts 5%, 25% and then 50% of traffic while checking error rate and p95 latency. A deliberately broken build was rolled back in three minutes."
      - "Night-time traffic is too thin to judge, so a webhook generates requests during analysis."
    decisions:
      - "Flagger instead of Argo Rollouts, since we already run Flux."
    reworded: "progressive delivery for gradebook: small slice of traffic first, revert if metrics go bad"
    symptom: "A bad build of the marks service hits 100% of instructors at once and stays until a human notices. I'd like to limit the blast radius."

  - task: "Fix slow agora discussion threads in MongoDB"
    repos: ["agora"]
    outcomes:
      - "Loading a thread scanned every post in the course and sorted in memory. Added a compound index on course, thread and creation time with a rolling build."
      - "Replaced skip pagination with a cursor; p95 fell from nine seconds to 140 ms."
    decisions: []
    reworded: "agora's mongo queries are crawling, probably missing an index"
    symptom: "The forum for the 3000-person intro psych class takes ten seconds to open, small classes are fine."

  - task: "Enforce the retention period for proctoring recordings"
    ticket: "SEC-215"
    repos: ["invigil", "tf-storage"]
    outcomes:
      - "Webcam video and ID photos had never been deleted, although contracts allow 180 days."
      - "A daily job now erases them according to each tenant's setting and writes an audit record. The first run removed 2.7 million objects."
    decisions:
      - "A job instead of a bucket rule, because recordings tied to an open misconduct case must be held."
    reworded: "invigil should purge its recordings once they're past the contractual limit"
    symptom: "A university's privacy officer wants to know why we still have webcam footage of students' bedrooms from three years ago."

  - task: "Move GitLab runners from static VMs to the Kubernetes executor"
    ticket: "DEVX-81"
    repos: ["ci-runners"]
    outcomes:
      - "Replaced six fixed VMs with a pool that scales from zero to 40 nodes. The p90 wait for a runner went from 17 minutes to 40 seconds."
      - "Image builds use rootless BuildKit in place of Docker-in-Docker."
    decisions:
      - "Runners live in their own cluster, away from production credentials."
    reworded: "make our CI runners autoscale on k8s"
    symptom: "jobs sit in pending for ages every afternoon before anything picks them up"

  - task: "Publish a customer status page"
    repos: []
    outcomes:
      - "status.example.com is live with components per region and email subscriptions. On-call can post from the incident channel using three prepared templates."
    decisions:
      - "Hosted outside GCP and our DNS provider so that it stays up when we are down."
      - "A person posts each update; probes do not."
    reworded: "we need a public page showing current incidents and uptime"
    symptom: "During an outage a hundred campus helpdesks all email support asking if it's us or them. Give them somewhere to look."

  - task: "Upgrade courseware from Ruby 3.1 to 3.3"
    ticket: "PLAT-1274"
    repos: ["courseware", "base-images"]
    outcomes:
      - "Rebuilt the base image, updated four gems with native extensions and rolled out to web and worker pods."
      - "YJIT cut median response time by 16% and added about 120 MB per process, so memory requests were raised."
    decisions:
      - "YJIT stays off for Sidekiq, where it brought no gain."
    reworded: "get courseware onto a newer ruby, with yjit if poss"
    symptom: "The interpreter the monolith runs on is end of life and it came up in a customer security review."

  - task: "Apply default-deny network policies to production namespaces"
    ticket: "NET-88"
    repos: ["fleet", "service-chart"]
    outcomes:
      - "Derived allow rules from two weeks of Dataplane V2 flow logs and enforced them in 15 of 18 namespaces."
      - "Services declare their callers in chart values. monitoring, flux-system and legacy-reports are still open."
    decisions:
      - "Inbound rules first; outbound rules need an inventory of vendor hostnames."
    reworded: "lock down pod to pod traffic with NetworkPolicies, allowlist only"
    symptom: "Pentest report says that from a shell in the forum pod they could connect to every other internal service."

  - task: "Restore iOS push notifications"
    ticket: "INC-409"
    repos: ["herald"]
    outcomes:
      - "The APNs certificate had expired. Switched to token authentication and added an alert on the rejection rate."
    decisions: []
    reworded: "apple push is broken, APNs is rejecting everything we send"
    symptom: "iPhone users haven't had a single alert from the app since Friday. Android's fine."

  - task: "Stop gradebook showing stale marks from the read replica"
    ticket: "DATA-246"
    repos: ["gradebook"]
    outcomes:
      - "Replica lag reached 90 seconds during bulk recalculation of weighted totals."
      - "A user's reads now go to the primary for two minutes after they write, and the replica is bypassed when lag passes ten seconds. Recalculation commits in smaller batches."
    decisions:
      - "Fixed the routing instead of buying a larger replica, because WAL replay is single-threaded."
    reworded: "gradebook needs read-your-writes, replication lag is biting us"
    symptom: "TA saves a score, refreshes, and the old one is back. A minute later it's correct again??"

  - task: "Automate provisioning of new university tenants"
    ticket: "PLAT-1233"
    repos: ["tenant-admin", "keycloak-config"]
    outcomes:
      - "One YAML file in a merge request now creates the schema, realm, bucket prefix, subdomain and first administrator, then runs a smoke test."
      - "Setup takes 15 minutes instead of two days, and every step can be rerun safely. Branding assets are still added by hand."
    decisions:
      - "A pipeline instead of an operator; we add only about four tenants a month."
    reworded: "script the setup of a new institution end to end"
    symptom: "Each time sales closes a deal one of us burns two days on a 30-item checklist before the customer can log in."

  - task: "Right-size CPU and memory requests across production workloads"
    repos: ["fleet"]
    outcomes:
      - "Pods requested about five times the CPU they used. Applied VPA recommendations to 31 deployments, and the main pool shrank from 74 to 46 nodes, saving about $6,200 a month."
      - "examhall was left alone until the exam period is over."
    decisions:
      - "VPA stays in recommendation mode because it conflicts with the CPU-based HPAs."
    reworded: "tune k8s resource requests down to what the pods really use"
    symptom: "nodes sit at 15% utilisation and yet the cluster keeps adding more because the scheduler thinks they're full"

  - task: "Remove the leaked captioning API token from the mobile repo"
    repos: ["campus-mobile", "ci-templates"]
    outcomes:
      - "A live token for the captioning vendor had been committed in a .env file. Revoked and reissued it; the vendor's usage log shows no misuse."
      - "Added gitleaks to the shared pipeline and as a pre-commit hook."
    decisions:
      - "Did not rewrite history, since the token is dead and every clone would break."
    reworded: "someone committed the captions vendor key to campus-mobile, revoke it and add secret scanning"
    symptom: "There's a .env with a working credential checked in to the phone app's source. Has anyone abused it?"

unrelated:
  - "add a Grafana panel showing how many lecturecast viewers are watching at 1.5x or 2x speed, product asked"
  - "examhall renders LaTeX equations as empty boxes in the printable PDF. Missing font in the image?"
  - "Can you draft interview questions for the senior platform engineer role?"
  - "renew our domain registrations"
  - "Keycloak should require a passkey or TOTP for institution admin accounts. What would the flow look like?"
  - "back to the BigQuery dbt migration from last month, which models were still on scheduled queries?"
  - "The office printer VLAN can't reach the badge system since the switch was replaced"
  - "gradebook CSV export garbles accented names when it's opened in excel"
  - "We need an SFTP-free way for publishers to send us e-textbook catalogues. Compare a few options for me."
  - "swap the December on-call shifts in PagerDuty so nobody has both Christmas and New Year"
  - "write an ADR template for the platform team"
  - "Let's finish moving feature flags from LaunchDarkly to Unleash. We'd done the server SDKs I think."
  - "fastly: block traffic from sanctioned countries, legal sent the list"
  - "How do I get Sentry to show readable stack traces for campus-web? Source maps don't seem to be picked up."
  - "android build fails with `Keystore was tampered with, or password was incorrect`"
  - "Add Rust and Haskell toolchains to autograder for next term's functional programming module"
  - "what's the cheapest way to get the team to KubeCon, need a budget line by friday"
  - "Picking up the Airflow to Dagster move again. Where did we leave the finance DAGs?"
  - "courseware needs a Content-Security-Policy header, start in report-only"
  - "Set up a security.txt and a vulnerability disclosure inbox"
  - "is our use of Ghostscript a problem under AGPL? need a licence inventory for the due diligence"
  - "lti-bridge deep linking opens a blank iframe in Safari only. I suspect third-party cookie blocking."
  - "continue the wiki migration out of Confluence"
  - "The marketing site's WordPress host is shutting down. Can we turn it into a static site?"
  - "add Welsh and French stemming analyzers to seeker"
  - "Write a Terraform module for Pub/Sub topics with Avro schemas, the data team wants three of them"
  - "can you explain how our Flux kustomizations are laid out? I'm giving a lunch talk on it"
  - "We were halfway through the accessibility checks with axe last sprint. Can you get the report publishing?"
  - "SMS one-time codes to Indian numbers are refused by the carrier, something about DLT template registration"
  - "create a slack channel bot that posts the daily standup order"
  - "Students in mainland China say embedded YouTube and Google Fonts don't load at all. What can we self-host?"
  - "rename default branch master -> main on the last few GitLab projects"
  - "handin receipts should carry a checksum of the file and a trusted timestamp, for appeals. Which timestamping service could we use?"
  - "Where did we get to with the Windows laptop enrolment in Intune?"
  - "need IPv6 on the public endpoints, a tender requires it"
  - "Please review this design doc for an AI tutor gateway, mostly the prompt caching and model fallback sections."
  - "labs-hub: stats dept wants RStudio as an option in the launcher"
  - "put together quarterly OKRs for platform"
  - "The Zoom attendance webhook fails its URL validation challenge since they changed the format."
  - "resume the protobuf work, buf breaking-change checks were next"
  - "Can agora accept replies by email? I need to know what inbound parsing would involve."
  - "git clone of the design assets repo is 9GB, move the PSDs to LFS"
  - "How should we issue Open Badges certificates when someone completes a short course? Build or buy?"
  - "tenant-admin shows 'undefined' in the footer where the build number should be"
  - "I want to get back to the Backstage catalogue, owners were missing for about half the components"
  - "SCORM packages from one publisher never report completion: `LMSCommit failed, error 301`"
  - "add a CODEOWNERS file to ci-templates"
  - "Is the Jira automation that closes stale tickets still running? It hasn't closed anything since June."
  - "lecturecast audio is out of sync with the slides on recordings from the new capture boxes, variable frame rate maybe"
  - "Carry on with decommissioning the old Jenkins box. The plugin list was exported already."
  - "generate a python SDK from our openapi spec and publish it"
  - "We need an invoice from Google with the new company address and VAT number on it."
  - "can Redis sorted sets do a weekly leaderboard with ties? the Learning team wants study streaks"
  - "Set up a device farm so QA can test on older Android tablets"
  - "as discussed a while back, finish archiving the Heroku apps from the flashcards acquisition"
  - "Calendar feed URLs return 406 when Google Calendar fetches them. curl works."
  - "Our Grafana dashboards are all hand-edited. Move them into git with Grafonnet?"
  - "help me write a promo case for one of my team"
  - "rostersync needs a Workday Student connector next year, give me a rough estimate"
  - "Let's go on with the Crowdin translation sync. Arabic was the one with broken plurals."
  - "which shell linter should we standardise on"
  - "The Stripe webhook for continuing-education payments is still pointed at test mode."
  - "have Postgres use an ICU collation so Swedish surnames sort properly in class lists"
  - "Plan a tabletop exercise on a phishing attack against the finance team. One hour, non-technical audience."
  - "reopen the Apple developer account transfer, we were waiting on the D-U-N-S number"
  - "herald templates look awful in dark mode, can we get an MJML build step"
  - "what would it take to support Safe Exam Browser config keys in examhall"
  - "robots.txt is blocking the public course catalogue from being indexed by Google, fix pls"
  - "I started on the architecture diagrams in Structurizr ages ago. Can you finish the container view?"
  - "Does pgvector make sense for 'related readings' recommendations, or do we need a separate vector store?"
  - "change the Okta sign-in page logo to the new brand"
  - "Our npm scope for the design system needs a release process with changesets and a changelog."
  - "yq merge is dropping my yaml anchors, whats the right flag"
  - "More on the Zendesk to Salesforce sync from the spring: the account ids still don't match up."
  - "docview should stamp the reader's name as a watermark on copyrighted chapters"
  - "Can we get a carbon footprint figure for the annual sustainability report?"
  - "add commit message linting to campus-web"
  - "The library's reading list system wants to harvest our open course metadata over OAI-PMH. Never heard of it. Summarise?"
  - "pick up where we stopped on the GeoIP database refresh, the download url had changed"
  - "Write a kubectl plugin that prints which team owns a namespace and their chat channel."
  - "invigil's screen share prompt never appears on ChromeOS"
  - "we need an escrow deposit of the source code for the state university contract"
  - "Profile pictures taken on phones come out sideways. The thumbnailer seems to ignore EXIF orientation."
  - "continuing the DORA metrics thing - lead time was being calculated wrong for squashed commits"
  - "insights wants a Superset instance for the research team, can you write up the helm values"
  - "Summarise this week's platform team merge requests for the newsletter."
  - "set up 301s from the old help centre URLs to the new docs site"
  - "pulse needs a QR code endpoint for joining a session. Library or a tiny service?"
  - "Return to the TURN server evaluation for study rooms. coturn vs the managed one was still open."
  - "cookie banner loads the analytics tag before consent is given"
  - "How many GitLab Ultimate features do we really use? The renewal quote came in and I need to compare it with Premium."
  - "order yubikeys for the new Lisbon office"
  - "Course copy in courseware loses the rubric links: `ActiveRecord::RecordNotFound: Couldn't find Rubric`"
  - "still need to wrap up the xAPI conformance run we began in the summer"
  - "Could you turn the team's recurring meeting notes into a list of open actions?"
  - "origincheck should skip bibliographies and quoted text, is that a per-tenant config option"
  - "Universal links open the browser instead of the app. Is apple-app-site-association being served with the wrong content type?"
  - "let's get back to the Moodle course importer, question banks were the last bit"
  - "Give me a one-pager on Nix vs Bazel, someone brought it up at the architecture forum"
  - "the H5P editor assets 404 when the locale is pt-BR"
