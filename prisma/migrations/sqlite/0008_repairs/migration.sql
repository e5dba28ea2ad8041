-- A request's hash now leaves out every field that is at its default. The requests that were hashed
-- with some can't be hashed again, so a retry is known by its key and the name of its command.
UPDATE "Event" SET "requestHash" = "requestHash" || ' ' || CASE
    WHEN CAST("resultIds" AS TEXT) LIKE '%"summaries"%' THEN 'applyChanges'
    WHEN "kind" = 'CAMPAIGN_UPDATED' THEN 'archiveCampaign'
    WHEN "kind" = 'CHARACTER_CREATED' THEN 'createCharacter'
    WHEN "kind" = 'CHARACTER_UPDATED' THEN 'updateCharacter archiveCharacter hideCharacter'
    WHEN "kind" = 'RECIPE_SAVED' THEN 'createRecipe'
    WHEN "kind" = 'RECIPE_UPDATED' THEN 'updateRecipe archiveRecipe'
    WHEN "kind" = 'TRAP_CREATED' THEN 'createTrap createTrapGroup'
    WHEN "kind" = 'TRAP_UPDATED' THEN 'updateTrap archiveTrap'
    WHEN "kind" = 'TRAP_REVEALED' THEN 'revealTrap'
    WHEN "kind" = 'PROJECT_STARTED' THEN 'startItemProject'
    WHEN "kind" = 'DOWNTIME_LOGGED' THEN 'logDowntime'
    WHEN "kind" = 'PROJECT_COMPLETED' THEN 'logDowntime'
    WHEN "kind" = 'ITEM_GRANTED' THEN 'grantItem'
    WHEN "kind" = 'ITEM_BOUGHT' THEN 'buyItem'
    ELSE '' END
WHERE "requestKey" IS NOT NULL;

-- A commission that was paid for elsewhere stored a fee that the ledger never had.
UPDATE "Project" SET "feeCp" = 0 WHERE "feeCp" > 0 AND NOT EXISTS (
    SELECT 1 FROM "LedgerEntry" entry
    WHERE entry."ownerId" = "Project"."payerId" AND entry."sequence" = "Project"."sequence" AND entry."kind" = 'TRANSFER'
);

-- A recipe is now as secret as the workshop that it names.
UPDATE "Campaign" SET "upgradePending" = TRUE
WHERE "id" IN (SELECT "campaignId" FROM "Workshop" WHERE "secretId" <> '');
