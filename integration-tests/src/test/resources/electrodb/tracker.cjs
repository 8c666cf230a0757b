// An application that keeps its data with ElectroDB. It takes an endpoint and a table, reads a JSON
// list of calls such as { "method": "task.query.byUser", "argument": {...} }, and prints their data.
const { readFileSync } = require("node:fs");
const { DynamoDBClient } = require("@aws-sdk/client-dynamodb");
const { Entity, Service } = require("electrodb");

const [endpoint, table] = process.argv.slice(2);
const client = new DynamoDBClient({
  endpoint,
  region: "us-east-1",
  defaultsMode: "standard",
  credentials: { accessKeyId: "dynaloom", secretAccessKey: "dynaloom" },
});

const text = { type: "string" };
const entity = (name, attributes, indexes) =>
  new Entity({ model: { service: "Tracker", entity: name, version: "1" }, attributes, indexes });
const keys = (prefix, pk, sk) => ({
  pk: { field: `${prefix}pk`, composite: pk },
  sk: { field: `${prefix}sk`, composite: sk },
});

const tracker = new Service(
  {
    user: entity(
      "User",
      { userId: text, name: text },
      {
        primary: keys("", ["userId"], []),
        byUser: { index: "gsi1", collection: "work", ...keys("gsi1", ["userId"], []) },
      },
    ),
    task: entity(
      "Task",
      {
        project: text,
        taskId: text,
        userId: text,
        dueAt: text,
        status: { type: ["Open", "InProgress"] },
        points: { type: "number" },
      },
      {
        primary: { collection: "thread", ...keys("", ["project"], ["taskId"]) },
        byUser: { index: "gsi1", collection: "work", ...keys("gsi1", ["userId"], ["dueAt"]) },
        byStatus: { index: "gsi2", ...keys("gsi2", ["status"], ["project", "points"]) },
      },
    ),
    comment: entity(
      "Comment",
      { project: text, taskId: text, commentId: text, body: text },
      { primary: { collection: "thread", ...keys("", ["project"], ["taskId", "commentId"]) } },
    ),
  },
  { client, table },
);

async function main() {
  const roots = { ...tracker.entities, collections: tracker.collections };
  const results = [];
  for (const { method, argument } of JSON.parse(readFileSync(0, "utf8"))) {
    const path = method.split(".");
    const name = path.pop();
    const owner = path.reduce((object, member) => object[member], roots);
    results.push((await owner[name](argument).go({ pages: "all" })).data);
  }
  console.log(JSON.stringify({ results }));
  client.destroy();
}

main();
