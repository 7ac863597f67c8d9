raisedBy: terraform, infrastructure, provision*, cloudformation, pulumi, ansible, load balanc*, vpc,
  server setup, set up a server, server configur*, configure server, virtual machine, cloud
  resource, auto scal*, autoscal*, serverless, reverse proxy
decisions:
  - topic: hosting
    text: Which cloud or hosting provider is it for?
    options: [AWS, Google Cloud, Azure, Own server]
    why: Resources are described differently for each.
    category: deployment
    settledBy: rds, s3, lambda, eks, cloudformation, gke, aks
    lasting: true
  - topic: infrastructure-resources
    text: Which resources are needed?
    options:
      - Servers or containers
      - A database
      - File storage
      - Networking and load balancer
      - DNS and certificates
    multiple: true
    why: They set the monthly cost.
    category: scope
  - topic: infrastructure-tool
    text: Which tool should describe the setup?
    options: [Terraform, Ansible, The provider's own templates, Shell scripts]
    recommended: Terraform
    why: The team has to maintain it.
    category: tech_stack
    settledBy: terraform, pulumi, ansible, cloudformation, cdk
    lasting: true
  - topic: infrastructure-existing
    text: Is anything already running that it must take over?
    options:
      - No, start from nothing
      - Yes, without disturbing it
    why: A careless first run can replace live resources.
    category: scope
    settledBy: existing, from scratch
  - topic: infrastructure-availability
    text: How much traffic and downtime must it allow for?
    options:
      - Light traffic, where a short outage is fine
      - Heavy traffic, with automatic scaling and failover
    recommended: Light traffic, where a short outage is fine
    why: Redundancy multiplies the cost.
    category: architecture
    settledBy: high availability, multi region, failover
