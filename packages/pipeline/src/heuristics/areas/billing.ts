import { PERSON, type Vocabulary } from './vocabulary.ts';

export const BILLING: Vocabulary = {
  area: 'billing',
  certain: `
    billing, billed, billable, payments?, invoic*, refund*, pay ?pal, braintree, adyen, chargebee, recurly, klarna,
    afterpay, venmo, alipay, zuora, authorize net, worldpay, razorpay, mollie, revenue ?cat, lemon ?squeezy,
    go ?cardless, store ?kit, avalara, (apple|google) pay, in app purchases?, sepa, iban, 3d ?s(ecure)?, psd2,
    chargebacks?, payouts?, payroll, paywall*, pro ?rat(e|es|ed|ion|ing|a), dunning, direct debit,
    (over|under|double|sur) ?(charg|bill)*, (credit|debit) cards?, cvv, mrr`,
  likely: `
    stripe, paddle, plaid, pci, ach, iap, vat, gst, tax(es|ed|able)?, bills?, charg(e|es|ed|ing), subscriptions?,
    checkout(?! (page|button|icon)), fees?, paid, paying, purchases?, coupons?, vouchers?, ledger, debited,
    (promo|discount) codes?, gift cards?, store credit, credit notes?, per seat, metered, usage based, entitlements?,
    escrow, (free|paid|pro|premium|annual|monthly|yearly|enterprise|starter) (plan|tier|trial|feature|user|account)s?,
    money, funds, (over|under)paid, commissions?, auto renew*, checkout (flow|session|total), (at|during) checkout,
    bank (account|transfer)s?, renewals?, debits?, discounts?, pricing(?! (page|table|card|section)),
    trial (period|end|expir|user|account)*, receipts?, (referral|account|promo*|prepaid|unused) credits?,
    credit (balance|limit)s?, \\d+ off (code|offer|sale)s?, (saved|stored|default) cards?, royalt(y|ies), reimburs*,
    cashback, instal?lments?, overages?, top ?ups?, disput(e|es|ed), settlements?, reverse charge,
    (\\d+ day|their|the) trials?, owe[sd]?, price (change|increase|calculation|id)s?,
    (wrong|old|full|double) (price|amount)s?, (order|cart|basket) totals?, wallets?, proceeds, quick ?books, xero,
    (wire|bank) (transfer|detail)s?, past due, late fees?`,
  pairs: [
    [
      'checkout, pays?, credits, renew*, trials?, purchas*, receipts?, bought',
      `
        ${PERSON}, cards?, twice, plans?, cancel*, carts?, orders?, amounts?, prices?, (up|down)grad*, month*, annual*,
        webhooks?, balances?, premium, pause, expir*, deduct*, tiers?, seats?, email*, send, grace, dollars?, euros?,
        fees?, never got`,
    ],
    [
      `
        prices?, pricing, discounts?, fees?, totals?, subtotals?, balances?, currenc(y|ies), wallets?, amounts?,
        costs?, interest`,
      `
        cents?, penn(y|ies), rounding, carts?, checkout, deduct*, withdraw*, deposit*, transfers?, seats?, below zero,
        usd, eur, gbp, jpy, exchange rates?, (up|down)grading, mid (cycle|month), plans?, shipping, stack(s|ing)?,
        applied, order, loans?`,
    ],
    [
      'cards?',
      'declin*, rejected, expir*, on file, (have|they|had) saved, bank, visa, amex, statements?, numbers, debit*',
    ],
    ['plans?, tiers?', 'upgrad* ~ plan, downgrad*, seats?, cancell?ed, grandfather*, quotas?'],
  ],
  hints: `
    pric(e|es|ed|ing), costs?, expensive, cheaper, orders, carts?, amounts?, cents?, dollars?, euros?, currenc(y|ies),
    discount*, \\d+ off, banks?, deposit*, withdraw*, reconcil*, finance, accounting, revenue, earnings, tips,
    owe[sd]?, balances?, wallets?, transactions?, idempoten*, seats?, trials?, premium, renew*, lapsed, overdue,
    past due, grace period, cancellations?, subscribers?, customers?(?! names), buyers?, sellers?, merchants?, drivers,
    monthly, annual*, yearly, paid, pay(s|ing)?, credits?, redeem*, purchas*, receipts?, statements, donat*, shipping,
    quota, twice, cancel(led|ed|ling|ing)?, upgrad(ed|ing), downgrad*, suspend*, totals?, card, loyalty, sales?, usage,
    eur, usd, gbp, affiliates?, percent, (of|per) (each|every) (sale|booking|order), cut of, markup, margins, for free,
    spend*, quotes, baskets?, taken, vendors?, exchange rates?, rounding, per (month|year|user|unit), line items?,
    (their|your|new|old) plans?, plans, tiers?`,
  unless: `
    git, branch, batter(y|ies), electr*, unmount*, unsubscrib*, rxjs, observables?, use effect, graph ?ql, mqtt,
    pub ?sub, websockets?, listeners?, readme, contributors?, zebra, rows, azure subscription, read receipts?, ocr,
    attention, debt, actions checkout, checkout (main|master|develop|the \\w+ (commit|tag)), laptop,
    (phone|device|car) (is )?charg*, chargers?, evs?, volt*, (event|store|topic|redux) subscriptions?, clean ?up,
    emitters?, in charge, rss, newsletter, lspci, query plan`,
  paths: `
      billing, payments?, invoic*, refunds?, stripe, pay ?pal, payouts?, payroll, ledger, paywall,
      checkout (service|controller)`,
};
