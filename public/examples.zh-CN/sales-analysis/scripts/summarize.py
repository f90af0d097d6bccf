"""汇总一份订单 CSV。用法：summarize.py [路径]"""

import csv
import io
import re
import sys
from collections import Counter
from datetime import date
from decimal import Decimal, InvalidOperation

COLUMNS = ("日期", "地区", "产品", "数量", "单价", "状态")
PAID, REFUNDED = "已付款", "已退款"


def read_text(path):
    with open(path, "rb") as file:
        data = file.read()
    # 中文版 Excel 另存的 CSV 默认不是 UTF-8。
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("gb18030")


def read_orders(path):
    text = read_text(path)
    separator = max(",;\t", key=text.partition("\n")[0].count)
    rows = csv.reader(io.StringIO(text, newline=""), delimiter=separator)
    header = [name.strip() for name in next(rows, [])]
    missing = [name for name in COLUMNS if name not in header]
    if missing:
        sys.exit(f"{path} 的第一行缺少这些列：{'、'.join(missing)}")
    orders = []
    for row in rows:
        cells = [cell.strip() for cell in row]
        if any(cells):
            orders.append(parse_order(dict(zip(header, cells)), f"{path} 第 {rows.line_num} 行"))
    return orders


def parse_order(order, where):
    try:
        status = order["状态"]
        year, month, day = map(int, re.split("[-/]", order["日期"]))
        ordered_on = date(year, month, day)
        revenue = int(order["数量"]) * Decimal(order["单价"])
    except (KeyError, ValueError, InvalidOperation):
        sys.exit(f"{where}：需要形如 2026-01-31 的日期、整数数量、单价和状态")
    if status not in (PAID, REFUNDED):
        sys.exit(f"{where}：状态只能是“{PAID}”或“{REFUNDED}”，不能是“{status}”")
    return {**order, "月份": ordered_on.strftime("%Y-%m"), "销售额": revenue}


def revenue_by(column, orders):
    totals = Counter()
    for order in orders:
        totals[order[column]] += order["销售额"]
    return totals


def summarize(orders):
    paid = [order for order in orders if order["状态"] == PAID]
    total = sum(order["销售额"] for order in paid)
    if not total:
        sys.exit("已付款的订单里没有任何销售额。")
    print(f"共 {len(orders)} 笔订单，已付款 {len(paid)} 笔，销售额 {total:,.0f} 元")

    for column in ("地区", "产品"):
        print(f"按{column}：")
        for name, revenue in revenue_by(column, paid).most_common():
            print(f"  {name} {revenue:,.0f} 元（{revenue / total:.1%}）")

    print("按月份：")
    before = None
    for month, revenue in sorted(revenue_by("月份", paid).items()):
        change = f"（环比 {revenue / before - 1:+.1%}）" if before else ""
        print(f"  {month} {revenue:,.0f} 元{change}")
        before = revenue

    print("退款：")
    ordered = Counter(order["产品"] for order in orders)
    refunded = Counter(order["产品"] for order in orders if order["状态"] == REFUNDED)
    for name, count in refunded.most_common():
        print(f"  {name} {ordered[name]} 笔中有 {count} 笔（{count / ordered[name]:.1%}）")


if __name__ == "__main__":
    path = sys.argv[1] if len(sys.argv) > 1 else "assets/sales.csv"
    try:
        summarize(read_orders(path))
    except (OSError, UnicodeDecodeError) as error:
        sys.exit(f"无法读取 {path}：{error}")
